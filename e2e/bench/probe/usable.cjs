/* eslint-disable @typescript-eslint/no-require-imports -- a sandboxed preload must be CommonJS */
/* global document, MutationObserver */
// A preload that reports when a page is usable: a given text is on the screen, and the page is free to run a task.
const { ipcRenderer } = require('electron');

const text = process.env.SOR_BENCH_USABLE;

const additions = new MutationObserver(() => {
  const holder = document.evaluate(`//body//*[text()[contains(., "${text}")]]`, document).iterateNext();
  if (!holder) return;
  additions.disconnect();
  holder.setAttribute('elementtiming', 'usable');
});
additions.observe(document, { childList: true, subtree: true });

// Chromium gives an element's timing only once the frame that shows its text has been presented.
new PerformanceObserver(() => {
  ipcRenderer.send('bench-usable', performance.timeOrigin + performance.now());
}).observe({ type: 'element' });
