import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { copyFileSync, readdirSync, unlinkSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { App } from './pages/app';
import { acceptSaveDialogs } from './pages/printing';

// One launch serves every test. Each refusal is logged as an error, so the usual fixture would fail them.
test.describe.configure({ mode: 'default' });
let app: App;
let tv: Page;
const both = () => [app.page, tv];

test.beforeAll(async () => {
  app = await new App().start();
  tv = await app.openTv();
});

test.afterAll(async () => {
  await app.close();
  await rm(app.folder, { recursive: true, force: true, maxRetries: 5 });
});

const printPage = async (html: string) => {
  await acceptSaveDialogs(app);
  const reply = await app.page.evaluate(
    (html) => referee.request('print.pdf', { name: 'a', suffix: '', html }).then(JSON.parse),
    html,
  );
  expect(reply.ok).toBe(true);
};

test('all three windows are sandboxed and isolated, and the printing one runs no script', async () => {
  await app.electron.evaluate(({ app }) =>
    app.once('web-contents-created', (_, contents) =>
      contents.once('did-finish-load', () => {
        globalThis.printed = { ...contents.getLastWebPreferences(), title: contents.getTitle() };
      }),
    ),
  );
  await printPage('<title>Still</title><script>document.title = "Ran"</script>');
  const all = await app.electron.evaluate(({ webContents }) => [
    ...webContents.getAllWebContents().map((contents) => contents.getLastWebPreferences()),
    globalThis.printed,
  ]);
  expect(all.length).toBeGreaterThanOrEqual(3);
  for (const preferences of all.filter(Boolean)) {
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      webSecurity: true,
      nodeIntegration: false,
      nodeIntegrationInSubFrames: false,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
      webviewTag: false,
    });
  }
  expect(all.at(-1)).toMatchObject({ javascript: false, title: 'Still' });
  for (const page of both()) {
    expect(await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window))).toEqual([]);
  }
});

test('the projector can only listen, and no window but the console is answered', async () => {
  expect(await tv.evaluate(() => ['referee' in window, Object.keys(projector)])).toEqual([false, ['subscribe']]);
  const reply = await app.electron.evaluate(async ({ BrowserWindow }, preload) => {
    const other = new BrowserWindow({ show: false, webPreferences: { preload } });
    await other.loadURL('data:text/html,');
    const ask = `Promise.all([
      referee.request("campaign.create", { name: "Intruder" }).then(JSON.parse),
      JSON.parse(referee.requestAtOnce("battle.preview", {})),
    ])`;
    return other.webContents.executeJavaScript(ask).finally(() => other.destroy());
  }, resolve('out/preload/console.cjs'));
  expect(reply).toEqual(Array(2).fill({ ok: false, error: 'Only the console may ask.' }));
  expect(JSON.stringify(await app.page.evaluate(() => referee.request('campaign.list', {})))).not.toContain('Intruder');
});

test('only a preview passes the queue, and one that fails still lets the console go on', async () => {
  const errorOf = (name: string, request: unknown) =>
    app.page.evaluate(([name, request]) => JSON.parse(referee.requestAtOnce(name, request)).error, [name, request]);
  expect(await errorOf('campaign.create', { name: 'Pushy' })).toBe('That request cannot be answered at once.');
  expect(await errorOf('battle.preview', '{')).toContain('expected object');
  expect(await errorOf('battle.preview', {})).toContain('That cannot be used');
  const command = { do: 'move', unit: 'r1', path: [[1, 1, 0]] };
  expect(await errorOf('battle.preview', { command })).toBe('No battle is open.');
});

test('the content security policy stops markup that gets into a page', async () => {
  for (const page of both()) {
    await page.evaluate(() => {
      window.stopped = new Set();
      document.addEventListener('securitypolicyviolation', (event) => stopped.add(event.effectiveDirective));
      const markup = `<base href="elsewhere/"><script>window.ran = true</script><img src="data:," onerror="ran = true">
        <iframe src="data:text/html,"></iframe><object data="data:text/html,"></object><form action="sent"></form>`;
      const holder = document.body.appendChild(document.createElement('div'));
      holder.append(document.createRange().createContextualFragment(markup));
      holder.querySelector('form').submit();
      setTimeout('window.ran = true');
    });
    await expect
      .poll(() => page.evaluate(() => [...stopped].sort().join(' ')))
      .toBe('base-uri form-action frame-src object-src script-src script-src-attr script-src-elem');
    expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  }
});

test('a window loads the app’s own files, and no picture from elsewhere on the disk', async () => {
  const [own, other] = [resolve('out/renderer/probe.png'), join(app.folder, 'secret.png')];
  for (const file of [own, other]) copyFileSync('build/icons/256x256.png', file);
  const climbing = `${pathToFileURL(resolve('out/renderer'))}/%2e%2e/%2e%2e/build/icons/256x256.png`;
  const sources = [pathToFileURL(own).href, pathToFileURL(other).href, climbing, 'picture://campaign/../secret.png'];
  for (const page of both()) {
    const loaded = await page.evaluate(async (sources) => {
      const tries = await Promise.allSettled(sources.map((src) => Object.assign(new Image(), { src }).decode()));
      return tries.map(({ status }) => status === 'fulfilled');
    }, sources);
    expect(loaded).toEqual([true, false, false, false]);
  }
  unlinkSync(own);
});

test('every permission is denied', async () => {
  for (const page of both()) {
    const states = await page.evaluate(async () => {
      const names = ['camera', 'microphone', 'geolocation', 'notifications', 'clipboard-read', 'midi'];
      const checked = await Promise.all(names.map(async (name) => (await navigator.permissions.query({ name })).state));
      return [...checked, await Notification.requestPermission()];
    });
    expect(states).toEqual(Array(7).fill('denied'));
  }
});

test('nothing reaches a server: not a request, a socket or WebRTC, from any window or session', async () => {
  const heard = [];
  const tcp = createServer((socket) => (heard.push('tcp'), socket.destroy())).listen(0, '127.0.0.1');
  const udp = createSocket('udp4', () => heard.push('udp')).bind(0, '127.0.0.1');
  await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
  const at = { tcp: `127.0.0.1:${tcp.address().port}`, udp: `127.0.0.1:${udp.address().port}` };
  const url = `http://${at.tcp}/`;

  for (const page of both()) {
    await page.evaluate(
      async ({ at, url }) => {
        new Image().src = url;
        new WebSocket(`ws://${at.tcp}`);
        navigator.sendBeacon(url);
        document.head.append(Object.assign(document.createElement('link'), { rel: 'preconnect', href: url }));
        await fetch(url).catch(() => undefined);
        const urls = [`stun:${at.udp}`, `turn:${at.udp}`, `turn:${at.tcp}?transport=tcp`];
        const peer = new RTCPeerConnection({ iceServers: [{ urls, username: 'a', credential: 'b' }] });
        peer.createDataChannel('');
        await peer.setLocalDescription();
        await new Promise((done) => setTimeout(done, 1000));
        peer.close();
      },
      { at, url },
    );
  }
  await printPage(`<img src="${url}"><link rel="stylesheet" href="${url}"><link rel="preconnect" href="${url}">`);
  // The sessions refuse by themselves, with no page's policy to help.
  const failures = await app.electron.evaluate(({ session }, url) => {
    const all = [session.defaultSession, session.fromPartition('projector'), session.fromPartition('printing')];
    return Promise.all(all.map((each) => each.fetch(url).catch(({ message }) => message)));
  }, url);
  expect(failures).toEqual(Array(3).fill('net::ERR_BLOCKED_BY_CLIENT'));
  expect(heard).toEqual([]);

  // The servers would have heard.
  connect(tcp.address().port, '127.0.0.1').on('error', () => undefined);
  udp.send('hello', udp.address().port, '127.0.0.1');
  await expect.poll(() => heard.toSorted()).toEqual(['tcp', 'udp']);
  tcp.close();
  udp.close();
});

// Last, because Playwright goes on waiting for a navigation that was refused.
test('no window navigates, opens another or downloads', async () => {
  const outcomes = await app.electron.evaluate(async ({ BrowserWindow }, folder) => {
    const outcomes = [];
    for (const { webContents: contents } of BrowserWindow.getAllWindows()) {
      const run = (script) => contents.executeJavaScript(script, true);
      const next = (source, name) => new Promise((done) => source.once(name, (...told) => done(told)));
      const before = contents.getURL();
      const opened = await run('window.open("index.html") !== null');

      contents.session.setDownloadPath(folder);
      const downloading = next(contents.session, 'will-download');
      contents.downloadURL('data:text/plain,download');
      const [download] = await downloading;

      const leaving = next(contents, 'will-frame-navigate');
      await run('location.href = "../console/index.html?elsewhere"');
      const [navigation] = await leaving;
      const stayed = navigation.defaultPrevented && (await run('location.href')) === before;
      outcomes.push({ opened, downloaded: !download.defaultPrevented, stayed });
    }
    return outcomes;
  }, app.folder);
  expect(outcomes).toEqual(Array(2).fill({ opened: false, downloaded: false, stayed: true }));
  expect(readdirSync(app.folder).filter((name) => name.includes('download'))).toEqual([]);
});
