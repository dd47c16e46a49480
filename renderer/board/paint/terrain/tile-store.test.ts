import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MOST_SPARE_PIXELS, TileStore } from './tile-store';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const tile = (key) => ({ key, table: {}, pane: { key } });

function setUp() {
  const sent = [];
  const worker = { postMessage: (text) => sent.push(JSON.parse(text).pane.key), terminate: vi.fn() };
  const answer = () => {
    const bitmap = { width: MOST_SPARE_PIXELS / 2, height: 1, close: vi.fn() };
    worker.onmessage({ data: { ok: true, value: bitmap } });
    return bitmap;
  };
  return { store: new TileStore(() => worker), worker, sent, answer };
}

test('a tile is painted once, and one that nobody waits for is not painted', async () => {
  const { store, worker, sent, answer } = setUp();
  const [stays, leaves] = [vi.fn(), vi.fn()];
  for (const key of 'ab') store.hold(tile(key), stays);
  const unwanted = [...'bcd'].map((key) => store.hold(tile(key), leaves));
  await Promise.resolve();
  store.letGo(unwanted, leaves);
  const [first] = [answer(), answer()];
  expect(store.hold(tile('a'), stays).bitmap).toBe(first);
  expect([sent, stays.mock.calls.length, leaves.mock.calls.length]).toEqual([['a', 'b'], 2, 0]);
  expect(worker.terminate).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(worker.terminate).toHaveBeenCalledOnce();
});

test('over the cap, the oldest spare tiles go, and never one that is shown', async () => {
  const { store, answer } = setUp();
  const holder = vi.fn();
  const [, ...spare] = [...'abcd'].map((key) => store.hold(tile(key), holder));
  await Promise.resolve();
  const bitmaps = [answer(), answer(), answer(), answer()];
  store.letGo(spare, holder);
  expect(bitmaps.map(({ close }) => close.mock.calls.length)).toEqual([0, 1, 0, 0]);
});

test('when the worker fails, nobody is left waiting, and the tile is tried again later', async () => {
  const { store, worker, sent } = setUp();
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const holder = vi.fn();
  const kept = store.hold(tile('a'), holder);
  await Promise.resolve();
  worker.onerror();
  expect([kept.state, kept.bitmap, holder.mock.calls.length, logged.mock.calls.length]).toEqual(['done', null, 1, 1]);
  store.letGo([kept], holder);
  store.hold(tile('a'), holder);
  await Promise.resolve();
  expect(sent).toEqual(['a', 'a']);
});
