/** A token bucket. What is spent beyond it is owed, so that a flood does not get through by keeping on. */
export class RateLimit {
  #left: number;
  #at = performance.now();

  constructor(private readonly rate: { atOnce: number; perSecond: number }) {
    this.#left = rate.atOnce;
  }

  /** Whether as much is owed as the bucket holds. */
  get isExhausted(): boolean {
    return this.#left <= -this.rate.atOnce;
  }

  /** Whether there was enough. */
  spend(amount = 1): boolean {
    const { atOnce, perSecond } = this.rate;
    const now = performance.now();
    const saved = Math.min(atOnce, this.#left + ((now - this.#at) / 1000) * perSecond);
    this.#left = Math.max(-atOnce, saved - amount);
    this.#at = now;
    return this.#left >= 0;
  }
}
