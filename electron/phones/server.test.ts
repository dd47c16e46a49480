import { once } from 'node:events';
import { ReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../storage/testing/folder';
import { listenOn } from './server';
import { fetchFrom, LOOPBACK } from './testing/room';

/** More than a socket's buffers hold. */
const LARGE = 'a'.repeat(20_000_000);

async function serving(files, more = {}) {
  const pages = temporaryFolder();
  for (const [name, text] of Object.entries(files)) pages.put(name, text);
  const { url, port, address, close } = await listenOn(LOOPBACK, 0, { pages: pages.root, onError() {}, ...more });
  onTestFinished(close);
  return { pages, url, port, network: address };
}

test('a file is closed when its download is given up, and so are those that queued behind it', async () => {
  const server = await serving({ 'page.js': LARGE });
  const piped = vi.spyOn(ReadStream.prototype, 'pipe');
  onTestFinished(() => piped.mockRestore());
  const socket = connect(server.port, server.network);
  socket.write(`GET /page.js HTTP/1.1\r\nHost: ${new URL(server.url).host}\r\n\r\n`.repeat(3));
  await once(socket, 'data');
  socket.destroy();
  await expect.poll(() => piped.mock.contexts.map(({ closed }) => closed)).toEqual([true, true, true]);
  expect((await fetchFrom(server, '/page.js')).text).toHaveLength(LARGE.length);
});

test('a file that has gone, or a fault in finding a picture, ends only its own request', async () => {
  const [fault, onError] = [new Error('A fault in a view'), vi.fn()];
  const picture = () => {
    throw fault;
  };
  const server = await serving({ 'index.html': 'The join page', 'gone.js': 'a' }, { picture, onError });
  await rm(join(server.pages.root, 'gone.js'));
  for (const path of ['/gone.js', '/pictures/pass/a.webp']) await expect(fetchFrom(server, path)).rejects.toThrow();
  expect(onError.mock.calls).toEqual([[fault]]);
  expect((await fetchFrom(server, '/')).text).toBe('The join page');
});
