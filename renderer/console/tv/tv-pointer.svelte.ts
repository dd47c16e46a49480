import { distance, type Point } from '#shared/geometry/points';
import { MOST_STROKE_POINTS, MOST_STROKES, type Ink } from '#shared/overlay';
import type { BoardPointer } from '../../board/marks';
import type { Tool } from '../../board/tools/tool';
import { ask, latestOnly } from '../shell/client';

const PING_MS = 2500;
/** A press that moves less than this many pixels is a click, and a stroke takes a point this often. */
const STEP_PIXELS = 4;

/** Pointing on the TV: it follows the mouse, a click pings, and a drag sketches. */
class TvPointer {
  #sketches = $state.raw<Ink[]>([]);
  #pointer = $state.raw<Ink | null>(null);
  #ping = $state.raw<Ink | null>(null);
  /** The press under way. It becomes a sketch with its second point. */
  #stroke = $state.raw<Ink | null>(null);
  #keys = 0;
  #fading: number | undefined;

  get ink(): Ink[] {
    const drawing = this.#stroke && this.#stroke.points.length > 1 ? this.#stroke : this.#pointer;
    return [...this.#sketches, this.#ping, drawing].filter((ink) => ink !== null);
  }

  get hasSketches(): boolean {
    return this.#sketches.length > 0;
  }

  /** `scale` is how many pixels make one unit of the surface. It takes every press. */
  follow(on: Ink['on'], { type, at, scale }: Pick<BoardPointer, 'type' | 'at' | 'scale'>): true {
    if (type === 'down') this.#press(on, at);
    else if (type === 'move') this.#move(on, at, scale);
    else this.#release();
    return true;
  }

  #press(on: Ink['on'], at: Point): void {
    this.#stroke = { kind: 'sketch', on, key: ++this.#keys, points: [at] };
  }

  #move(on: Ink['on'], at: Point, scale: number): void {
    const stroke = this.#stroke;
    this.#pointer = { kind: 'pointer', on, key: 0, points: [at] };
    if (stroke && distance(stroke.points.at(-1) ?? at, at) * scale >= STEP_PIXELS) {
      this.#stroke = { ...stroke, points: [...stroke.points, at] };
      if (stroke.points.length + 1 === MOST_STROKE_POINTS) {
        this.#release();
        this.#press(on, at);
      }
    }
    this.#publish();
  }

  #release(): void {
    const stroke = this.#stroke;
    this.#stroke = null;
    if (stroke?.points.length === 1) this.#pingAt(stroke.on, stroke.points);
    else if (stroke) this.#sketches = [...this.#sketches, stroke].slice(-MOST_STROKES);
    this.#publish();
  }

  #pingAt(on: Ink['on'], points: readonly Point[]): void {
    this.#ping = { kind: 'ping', on, key: ++this.#keys, points };
    clearTimeout(this.#fading);
    this.#fading = window.setTimeout(() => {
      this.#ping = null;
      this.#publish();
    }, PING_MS);
    this.#publish();
  }

  /** Takes the pointer off the TV. Sketches stay. */
  lift(): void {
    if (!this.#pointer && !this.#stroke) return;
    this.#pointer = this.#stroke = null;
    this.#publish();
  }

  /** With no surface, both. */
  wipe(on?: Ink['on']): void {
    if (this.#sketches.length === 0) return;
    this.#sketches = this.#sketches.filter((sketch) => on !== undefined && sketch.on !== on);
    this.#publish();
  }

  readonly #send = latestOnly(async (ink: Ink[]) => {
    await ask('overlay.ink', { ink });
  });

  #publish(): void {
    this.#send(this.ink);
  }
}

export const tvPointer = new TvPointer();

export const tvPointerTool: Tool = { cursor: 'crosshair', pointer: (pointer) => tvPointer.follow('table', pointer) };
