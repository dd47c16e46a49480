import { ask } from '../shell/client';

const PAUSE_MS = 400;
/** Someone who never pauses is saved this often. */
const LONGEST_WAIT_MS = 3000;

/** Sends a game's half-typed note to be saved, after a pause. */
export class TypingSaver {
  #waiting: { command: unknown; since: number } | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly game: string) {}

  keep(command: unknown): void {
    const since = this.#waiting?.since ?? performance.now();
    clearTimeout(this.#timer);
    this.#waiting = { command, since };
    this.#timer = setTimeout(this.flush, Math.min(PAUSE_MS, since + LONGEST_WAIT_MS - performance.now()));
  }

  readonly flush = (): void => {
    clearTimeout(this.#timer);
    if (this.#waiting) void ask('game.typing', { id: this.game, command: this.#waiting.command });
    this.#waiting = null;
  };
}
