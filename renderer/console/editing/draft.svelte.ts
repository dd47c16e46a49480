const MOST_UNDOS = 500;

/** What an editor is changing. Values are never altered in place, so the steps of its history share all they can. */
export class Draft<Value> {
  /** With any gesture that is under way. */
  value: Value;
  #kept: Value;
  #past = $state.raw<Value[]>([]);
  #future = $state.raw<Value[]>([]);
  #gesture: string | undefined;

  constructor(
    value: Value,
    private readonly save: (value: Value) => unknown,
  ) {
    this.value = $state.raw(value);
    this.#kept = value;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Saves a change as one step. Changes in a row that name one gesture, such as typing in a field, are one step. */
  change(value: Value, gesture?: string): void {
    if (value === this.#kept) {
      this.abandon();
      return;
    }
    if (gesture === undefined || gesture !== this.#gesture) this.#past = [...this.#past.slice(-MOST_UNDOS), this.#kept];
    this.#future = [];
    this.#keep(value, gesture);
  }

  /** Shows a drag on its way, which `change` or `abandon` then ends. */
  preview(value: Value): void {
    this.value = value;
  }

  abandon(): void {
    this.value = this.#kept;
  }

  undo(): void {
    const earlier = this.#past.at(-1);
    if (earlier === undefined) return;
    this.#past = this.#past.slice(0, -1);
    this.#future = [...this.#future, this.#kept];
    this.#keep(earlier);
  }

  redo(): void {
    const later = this.#future.at(-1);
    if (later === undefined) return;
    this.#future = this.#future.slice(0, -1);
    this.#past = [...this.#past, this.#kept];
    this.#keep(later);
  }

  #keep(value: Value, gesture?: string): void {
    this.value = this.#kept = value;
    this.#gesture = gesture;
    void this.save(value);
  }
}
