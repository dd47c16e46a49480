import type { BrowserWindow } from 'electron';
import { CHANNELS } from '#shared/channels';

const WIDTH = 560;
const JPEG_QUALITY = 85;
/** After a change: once the TV has drawn it and the referee has paused, and again when the longest animation is over. */
const [SOON_MS, AT_REST_MS] = [350, 1400];
/** Changes that never pause are still shown this often. */
const STALEST_MS = 1500;

/** Captures the projector's window after each change, so that the console's preview is what the players really see. */
export class Preview {
  #timers: NodeJS.Timeout[] = [];
  #staleSince: number | null = null;
  /** A capture would delay a drag or a click, so it waits until this time for the mouse button to be released. */
  #pressedUntil = 0;
  #postponed: NodeJS.Timeout | undefined;
  #playersSteps = 0;

  constructor(
    private readonly projector: () => BrowserWindow | null,
    private readonly console: BrowserWindow,
  ) {
    console.webContents.on('input-event', (_, { type, modifiers }) => {
      // A drag that the TV follows never pauses, and would otherwise be interrupted for a picture.
      if (type === 'mouseMove' && modifiers?.includes('leftbuttondown')) {
        this.#staleSince &&= performance.now();
        this.#pressedUntil = Math.max(this.#pressedUntil, performance.now() + SOON_MS);
      }
      if (type === 'mouseDown') this.#pressedUntil = performance.now() + STALEST_MS;
      if (type === 'mouseUp') this.#pressedUntil = performance.now() + SOON_MS;
    });
  }

  refresh(): void {
    this.#staleSince ??= performance.now();
    const soon = Math.min(SOON_MS, this.#staleSince + STALEST_MS - performance.now());
    this.#captureAfter(Math.max(0, soon), AT_REST_MS);
  }

  /** For a player's step. The referee is not waiting to see it, and a capture would delay the next player's. */
  onlyAtRest(): void {
    this.#playersSteps++;
    this.#staleSince = null;
    this.#captureAfter(AT_REST_MS);
  }

  /** A window that has just loaded may take longer to paint than the usual delays allow. */
  afterFirstPaint({ webContents }: BrowserWindow): void {
    const painted = 'document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(() => done())))';
    webContents.executeJavaScript(painted).then(
      () => this.refresh(),
      () => undefined,
    );
  }

  clear(): void {
    this.#send(null);
  }

  #captureAfter(...delays: number[]): void {
    for (const timer of [...this.#timers, this.#postponed]) clearTimeout(timer);
    this.#timers = delays.map((delay) => setTimeout(() => void this.#capture(), delay));
  }

  async #capture(): Promise<void> {
    const now = performance.now();
    this.#staleSince ??= now;
    const wait = Math.min(SOON_MS, this.#pressedUntil - now, this.#staleSince + STALEST_MS - now);
    if (wait > 0) {
      clearTimeout(this.#postponed);
      this.#postponed = setTimeout(() => void this.#capture(), wait);
      return;
    }
    this.#staleSince = null;
    const window = this.projector();
    if (!window || window.isDestroyed()) return;
    const [pressedUntil, playersSteps] = [this.#pressedUntil, this.#playersSteps];
    // A window that is closing or has crashed has no picture, and one that comes back asks again.
    const page = await window.webContents.capturePage().catch(() => null);
    if (!page || page.isEmpty() || window !== this.projector()) return;
    // Shrinking it would hold up a player's step or a click that has come meanwhile.
    if (this.#playersSteps !== playersSteps) return;
    if (this.#pressedUntil !== pressedUntil) this.refresh();
    else this.#send(page.resize({ width: WIDTH, quality: 'good' }).toJPEG(JPEG_QUALITY));
  }

  #send(jpeg: Uint8Array | null): void {
    if (!this.console.isDestroyed()) this.console.webContents.send(CHANNELS.preview, jpeg);
  }
}
