import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fitToDisplay, readWindowState } from './window-state';

const LAPTOP = { x: 0, y: 0, width: 1366, height: 768 };

test('a window stays where it was, is brought wholly onto its display, or has none', () => {
  const inside = { x: 100, y: 50, width: 1100, height: 650 };
  expect(fitToDisplay(inside, [LAPTOP])).toEqual(inside);
  expect(fitToDisplay({ x: 500, y: -20, width: 1100, height: 900 }, [LAPTOP])).toEqual({
    x: 266,
    y: 0,
    width: 1100,
    height: 768,
  });
  expect(fitToDisplay({ ...inside, x: 1500 }, [LAPTOP])).toBeNull();
});

test('a window that filled the laptop stays off the TV when the scale factor doubles', () => {
  const halved = { x: 0, y: 0, width: 683, height: 384 };
  expect(fitToDisplay(LAPTOP, [halved, { x: 683, y: 0, width: 960, height: 540 }])).toEqual(halved);
});

const NEWER = '{"format":99,"x":0,"y":0,"width":900,"height":700,"zoom":1}';

test.each(['', 'null', '{"x":"left"}', NEWER, '{"x":0,"y":0,"width":-5,"height":700,"zoom":1}'])(
  '%j is ignored',
  (text) => {
    const folder = mkdtempSync(join(tmpdir(), 'window-state-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    writeFileSync(join(folder, 'window.json'), text);
    expect(readWindowState(join(folder, 'window.json'))).toBeNull();
  },
);
