import type { Direction, HistoryLabels } from '#shared/history';
import { isDryRun } from '../shell/half-typed';
import { holdingKeys } from '../shell/keys.svelte';

/** The requests that reach a value's file in the library, where its history is kept too. */
interface SavedCopy<Value> {
  save: (value: Value, merge?: string) => Promise<HistoryLabels>;
  travel: (direction: Direction) => Promise<{ value: Value; history: HistoryLabels }>;
}

/** What an editor is changing. A change is shown at once and saved in the background. Values are never altered in place. */
export class Draft<Value> {
  /** With any drag that is under way. */
  value: Value;
  labels: HistoryLabels;
  #committed: Value;
  /** Counts changes, so that a reply which a later change has overtaken is ignored. */
  #changes = 0;
  /** Keeps typing in a field from joining the step that an earlier visit to the editor made there. */
  readonly #visit = crypto.randomUUID();

  constructor(
    value: Value,
    labels: HistoryLabels,
    private readonly saved: SavedCopy<Value>,
  ) {
    this.value = $state.raw(value);
    this.labels = $state.raw(labels);
    this.#committed = value;
  }

  get canUndo(): boolean {
    return this.labels.undo !== null;
  }

  get canRedo(): boolean {
    return this.labels.redo !== null;
  }

  /** Saves a change as one step. Changes in a row that name one gesture, such as typing in a field, are one step. */
  change(value: Value, gesture?: string): void {
    if (isDryRun()) {
      void this.saved.save(value);
      return;
    }
    this.value = value;
    if (value === this.#committed) return;
    this.#committed = value;
    // Ctrl+Z may come before the reply does.
    this.labels = { undo: '', redo: null };
    const change = ++this.#changes;
    void this.saved.save(value, gesture && `${this.#visit} ${gesture}`.slice(0, 200)).then((labels) => {
      if (change === this.#changes) this.labels = labels;
    });
  }

  /** Shows a drag on its way, which `change` or `abandon` then ends. */
  preview(value: Value): void {
    this.value = value;
  }

  abandon(): void {
    this.value = this.#committed;
  }

  undo(): Promise<void> {
    return this.#travel('undo');
  }

  redo(): Promise<void> {
    return this.#travel('redo');
  }

  #travel(direction: Direction): Promise<void> {
    if (this.labels[direction] === null) return Promise.resolve();
    const changes = this.#changes;
    return holdingKeys(async () => {
      const { value, history } = await this.saved.travel(direction);
      if (changes !== this.#changes) return;
      this.value = this.#committed = value;
      this.labels = history;
    });
  }
}
