import type { Entry, Pending } from '#shared/game/record';

/** An entry with the states on either side of it. */
export interface Moment<State, Command, Event> {
  /** The number of entries played once this one is done. */
  step: number;
  entry: Entry<Command, Event>;
  before: State;
  after: State;
}

/** The rules took this step by themselves: nobody decided or rolled anything. */
export const isAutomatic = ({ prompted, answers }: Pending<unknown>): boolean =>
  prompted && Object.keys(answers).length === 0;

/** A game's entries, a cursor among them, and the state at each. States share most of their parts, so all are kept. */
export class Timeline<State, Command, Event> {
  readonly #moments: Moment<State, Command, Event>[] = [];
  cursor = 0;

  constructor(
    readonly start: State,
    private readonly apply: (state: State, event: Event) => State,
    entries: readonly Entry<Command, Event>[],
    cursor: number,
  ) {
    for (const entry of entries) this.add(entry);
    this.cursor = cursor;
  }

  get entries(): Entry<Command, Event>[] {
    return this.#moments.map((moment) => moment.entry);
  }

  /** Oldest first, the undone ones too. */
  get moments(): readonly Moment<State, Command, Event>[] {
    return this.#moments;
  }

  get state(): State {
    return this.stateAt(this.cursor);
  }

  stateAt(step: number): State {
    return this.#moments[step - 1]?.after ?? this.start;
  }

  /** Plays an entry at the cursor, in place of any that were undone. */
  add(entry: Entry<Command, Event>): void {
    const before = this.state;
    const after = entry.events.reduce((state, event) => this.apply(state, event), before);
    this.#moments.length = this.cursor;
    this.#moments.push({ step: ++this.cursor, entry, before, after });
  }

  /** The moments up to a step, latest first. */
  *back(from = this.cursor): Generator<Moment<State, Command, Event>> {
    for (let index = Math.min(from, this.cursor) - 1; index >= 0; index--) {
      const moment = this.#moments[index];
      if (moment) yield moment;
    }
  }

  /** The latest moment that a person had a hand in. */
  get lastDecision(): Moment<State, Command, Event> | undefined {
    for (const moment of this.back()) if (!isAutomatic(moment.entry)) return moment;
    return undefined;
  }

  /** The first moment that has been undone. */
  get next(): Moment<State, Command, Event> | undefined {
    return this.#moments[this.cursor];
  }

  /** Redoes the next entry, and the automatic ones that followed from it. */
  forward(): void {
    if (this.next) this.cursor++;
    while (this.next && isAutomatic(this.next.entry)) this.cursor++;
  }
}
