/** A value that stands for a while, and then gives way to null. */
export class Held<Value> {
  value = $state.raw<Value | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  hold(value: Value, ms: number): void {
    this.release();
    this.value = value;
    this.#timer = setTimeout(this.release, ms);
  }

  readonly release = (): void => {
    clearTimeout(this.#timer);
    this.value = null;
  };
}
