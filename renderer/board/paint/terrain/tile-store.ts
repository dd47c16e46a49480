import { fail, type Result } from '#shared/result';
import type { Tile } from './tiling';

/** Tiles that nothing shows are kept up to this many pixels, which is 20 MB: four tables at 1080 lines. */
export const MOST_SPARE_PIXELS = 5_000_000;
/** Enough that the worker does not wait for a busy window, and few enough that a change of mind wastes little. */
const MOST_SENT = 2;
/** An idle worker is ended, which gives back its memory. */
const IDLE_MS = 2500;

export interface Kept {
  readonly tile: Tile;
  /** Null until it is painted, and if it could not be. */
  bitmap: ImageBitmap | null;
  state: 'waiting' | 'sent' | 'done';
  /** Each is called when it is done. */
  readonly holders: Set<() => void>;
}

/** A window's painted tiles, and the worker that paints them in the order in which they were asked for. */
export class TileStore {
  /** The least recently used first. */
  readonly #kept = new Map<string, Kept>();
  readonly #start: () => Worker;
  #sent: Kept[] = [];
  #worker: Worker | null = null;
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  /** The tile is painted if it has to be, and kept until `holder` lets go. */
  hold(tile: Tile, holder: () => void): Kept {
    const kept = this.#kept.get(tile.key) ?? { tile, bitmap: null, state: 'waiting', holders: new Set() };
    this.#kept.delete(tile.key);
    this.#kept.set(tile.key, kept);
    kept.holders.add(holder);
    // Deferred, since the caller may release the tile before it is sent to the worker.
    if (kept.state === 'waiting') queueMicrotask(() => this.#send());
    return kept;
  }

  letGo(all: readonly Kept[], holder: () => void): void {
    for (const { holders } of all) holders.delete(holder);
    this.#trim();
  }

  #trim(): void {
    let pixels = 0;
    for (const { tile, bitmap, state, holders } of [...this.#kept.values()].reverse()) {
      if (holders.size > 0 || state === 'sent') continue;
      if (bitmap) pixels += bitmap.width * bitmap.height;
      if (bitmap && pixels <= MOST_SPARE_PIXELS) continue;
      this.#kept.delete(tile.key);
      bitmap?.close();
    }
  }

  #send(): void {
    for (const kept of this.#kept.values()) {
      if (this.#sent.length >= MOST_SENT) break;
      if (kept.state !== 'waiting') continue;
      kept.state = 'sent';
      this.#sent.push(kept);
      // As text, since a table may be one of Svelte's proxies, which cannot be posted.
      (this.#worker ??= this.#started()).postMessage(JSON.stringify({ table: kept.tile.table, pane: kept.tile.pane }));
    }
    clearTimeout(this.#idle);
    if (this.#sent.length === 0) this.#idle = setTimeout(() => this.#stop(), IDLE_MS);
  }

  #started(): Worker {
    const worker = this.#start();
    worker.onmessage = ({ data }: MessageEvent<Result<ImageBitmap>>) => this.#finish(this.#sent.splice(0, 1), data);
    worker.onerror = () => {
      this.#stop();
      this.#finish(this.#sent.splice(0), fail('Its worker stopped.'));
    };
    return worker;
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }

  #finish(all: Kept[], painted: Result<ImageBitmap>): void {
    if (!painted.ok) console.error(`The ground could not be painted. ${painted.error}`);
    for (const kept of all) {
      kept.state = 'done';
      kept.bitmap = painted.ok ? painted.value : null;
      for (const holder of [...kept.holders]) holder();
    }
    this.#trim();
    this.#send();
  }
}
