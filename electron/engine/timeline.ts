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
  #cursor = 0;
  #lead: Event[] = [];
  #state: State;

  constructor(
    readonly start: State,
    private readonly apply: (state: State, event: Event) => State,
    entries: readonly Entry<Command, Event>[],
    cursor: number,
  ) {
    this.#state = start;
    for (const entry of entries) {
      this.lead = entry.lead ?? [];
      this.#push(entry);
    }
    this.cursor = cursor;
    this.lead = [];
  }

  get cursor(): number {
    return this.#cursor;
  }

  /** Going back to just before an entry gives the very state that it was resolved in. */
  set cursor(step: number) {
    this.#cursor = step;
    this.lead = this.next?.entry.lead ?? [];
  }

  /** Events from outside the game that stand at the cursor. They are no step: the next entry takes them with it. */
  get lead(): Event[] {
    return this.#lead;
  }

  set lead(events: Event[]) {
    this.#lead = events;
    this.#state = this.#after(this.stateBeforeLead, events);
  }

  get stateBeforeLead(): State {
    return this.#moments[this.#cursor - 1]?.after ?? this.start;
  }

  get entries(): Entry<Command, Event>[] {
    return this.#moments.map((moment) => moment.entry);
  }

  /** Oldest first, the undone ones too. */
  get moments(): readonly Moment<State, Command, Event>[] {
    return this.#moments;
  }

  get state(): State {
    return this.#state;
  }

  stateAt(step: number): State {
    return step === this.#cursor ? this.#state : (this.#moments[step - 1]?.after ?? this.start);
  }

  /** Plays an entry at the cursor, in place of any that were undone. */
  add(entry: Entry<Command, Event>): void {
    this.#push(this.#lead.length > 0 ? { ...entry, lead: this.#lead } : entry);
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

  #push(entry: Entry<Command, Event>): void {
    const before = this.#state;
    const after = this.#after(before, entry.events);
    this.#moments.length = this.#cursor;
    this.cursor = this.#moments.push({ step: this.#cursor + 1, entry, before, after });
  }

  #after(before: State, events: readonly Event[]): State {
    return events.reduce((state, event) => this.apply(state, event), before);
  }
}
