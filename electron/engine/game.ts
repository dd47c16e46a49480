import { isDeepStrictEqual } from 'node:util';
import { isSecretChoice, type Answers, type Ask, type Asked } from '#shared/game/asks';
import type { Intent } from '#shared/game/intent';
import type { ComputerActor, GameRecord, Pending, PendingAt, Waiver } from '#shared/game/record';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { faultsIn, wasAboutAnother } from './answers';
import { byChance, freshSeed } from './chance';
import { touchedBy, unattendedSeat } from './computer-actor';
import type { RuleSet } from './rule-set';
import { answersIn, run, type Run } from './run';
import { isAutomatic, Timeline } from './timeline';

const nothingTo = (what: string): Refusal[] => [
  invalidInput('bad-choice', `Nothing to ${what}`, `There is nothing to ${what} now.`),
];

const UNREADABLE = invalidInput(
  'unreadable-step',
  'Step cancelled',
  'What was saved of it makes no sense to this version of the app. Enter it again: all before it is intact.',
);

const waiversFor = (refusals: readonly Refusal[]): Waiver[] => refusals.map(({ id, title }) => ({ id, title }));

const isAnswered = ({ answers }: Asked): boolean => Object.keys(answers).length > 0;
const wasChance = (asked: Asked): boolean => isAnswered(asked) && ['roll', 'card'].includes(asked.ask.kind);

/** A confirmation, or a person's choice after a roll or a card, is a decision of its own: undoing it keeps the dice. */
function endsInDecision(entry: Pending<unknown>, asked: readonly Asked[]): boolean {
  const last = asked.at(-1)?.ask;
  if (last?.kind !== 'choice') return last?.kind === 'confirm';
  // Stopping at a choice that only a secret brought about would show on the TV.
  return asked.some(wasChance) && !entry.computer && !isSecretChoice(last);
}

export const newRecord = <State>(start: State, seed: number): GameRecord<State, never, never> => ({
  seed,
  start,
  entries: [],
  cursor: 0,
  pending: null,
});

/** One game in play, by any rule set: it takes the referee's intents, and keeps the timeline and the command under way. */
export class Game<State, Command, Event> {
  readonly timeline: Timeline<State, Command, Event>;
  #dropped: Refusal[] = [];
  #seed: number;
  #pending: PendingAt<Command> | null = null;
  /** What the command under way has asked. */
  #asked: Asked[] = [];
  #abandoned: readonly PendingAt<Command>[];

  constructor(
    private readonly rules: RuleSet<State, Command, Event>,
    record: GameRecord<State, Command, Event>,
  ) {
    this.#seed = record.seed;
    this.#abandoned = record.abandoned?.filter(({ step }) => step <= record.cursor) ?? [];
    this.timeline = new Timeline(record.start, rules.apply, record.entries, record.cursor);
    if (record.lead?.step === record.cursor) this.timeline.lead = record.lead.events;
    try {
      this.#resume(record.pending);
      if (record.pendingLost) this.#dropped = [UNREADABLE];
    } catch {
      // If the fault is in the state rather than in the command, this throws it again.
      this.#resume(null);
      this.#dropped = [UNREADABLE];
    }
  }

  /** Why the command under way could not go on, if opening the game or the latest intent put an end to it. */
  get dropped(): Refusal[] {
    return this.#dropped;
  }

  get state(): State {
    return this.timeline.state;
  }

  get record(): GameRecord<State, Command, Event> {
    const { start, entries, cursor, lead } = this.timeline;
    const abandoned = this.#abandoned.length > 0 && { abandoned: this.#abandoned };
    const record = { seed: this.#seed, start, entries, cursor, pending: this.#pending, ...abandoned };
    return lead.length > 0 ? { ...record, lead: { step: cursor, events: lead } } : record;
  }

  /** The command under way, run as far as its answers go. */
  get underWay(): (Pending<Command> & Run<State, Event>) | null {
    return this.#pending && { ...this.#pending, ...this.#run(this.state, this.#pending) };
  }

  /** What was asked and answered for the last decision. */
  get lastAsked(): Asked[] {
    const last = this.timeline.lastDecision;
    if (!last || Object.keys(last.entry.answers).length === 0) return [];
    try {
      return this.#run(last.before, last.entry).asked.filter(isAnswered);
    } catch {
      // An entry made under older rules may no longer run. Its events stand; it just cannot be retyped.
      return [];
    }
  }

  get canUndo(): boolean {
    return this.#touched() || this.#justAbandoned() !== undefined || this.timeline.lastDecision !== undefined;
  }

  /** Whose step an undo would take back, if the computer took it with no help. */
  get undoesFor(): string | undefined {
    if (this.#touched()) return unattendedSeat(this.#pending);
    return this.#justAbandoned() ? undefined : unattendedSeat(this.timeline.lastDecision?.entry);
  }

  get redoesFor(): string | undefined {
    return unattendedSeat(this.timeline.next?.entry);
  }

  /** Carries out an intent, a person's or with `actor` the computer's, or changes nothing and says why. */
  act(intent: Intent<Command>, actor?: ComputerActor): Refusal[] {
    this.#dropped = [];
    const [pending, step] = [this.#pending, this.timeline.cursor];
    const refusals = this.#carryOut(intent, actor);
    const { cursor } = this.timeline;
    if (cursor < step) this.#abandoned = this.#abandoned.filter((each) => each.step <= cursor);
    if (pending && ['submit', 'cancel', 'redo'].includes(intent.do) && this.#hasLost(pending.answers, step)) {
      this.#abandoned = [...this.#abandoned, { ...pending, step }];
    }
    return refusals;
  }

  /** Whether these answers are neither in the command under way nor in any entry made since the step. */
  #hasLost(answers: Answers, step: number): boolean {
    const holds = (others: Answers = {}): boolean =>
      Object.entries(answers).every(([key, answer]) => isDeepStrictEqual(answer, others[key]));
    if (holds(this.#pending?.answers)) return false;
    for (const moment of this.timeline.back()) {
      if (moment.step <= step) break;
      if (holds(moment.entry.answers)) return false;
    }
    return true;
  }

  #justAbandoned(): PendingAt<Command> | undefined {
    const latest = this.#abandoned.at(-1);
    return latest?.step === this.timeline.cursor ? latest : undefined;
  }

  #carryOut(intent: Intent<Command>, actor?: ComputerActor): Refusal[] {
    switch (intent.do) {
      case 'submit':
        return this.#submit(intent.command, intent.waive ?? [], actor);
      case 'answer':
        return this.#answer(intent.answers, actor);
      case 'chance':
        return this.#chance(intent.keys, actor);
      case 'retype':
        return this.#retype(intent.answers);
      case 'again':
        return this.#again(intent.key);
      case 'cancel':
        this.#resume(null);
        return [];
      case 'undo':
        return intent.to === undefined ? this.#undo() : this.#undoTo(intent.to);
      case 'redo':
        return this.#redo();
    }
  }

  /** Puts events from outside the game before its next step. This takes no step, so whatever was undone can be redone. */
  lead(events: Event[]): void {
    if (isDeepStrictEqual(events, this.timeline.lead)) return;
    this.timeline.lead = events;
    const [left, dropped] = [this.#pending, this.#dropped];
    const stands = left && this.rules.check(this.state, left.command).every(({ waivable }) => waivable);
    // A command that now needs no more answers would finish by itself.
    this.#resume(stands && !this.#run(this.state, left).open ? null : left);
    this.#dropped = [...dropped, ...this.#dropped];
  }

  #submit(command: Command, waive: readonly string[], computer?: ComputerActor): Refusal[] {
    const refusals = this.rules.check(this.state, command);
    if (refusals.some((refusal) => !refusal.waivable || !waive.includes(refusal.id))) return refusals;
    const waived = waiversFor(refusals);
    const earlier = this.#pending;
    if (this.rules.isAside(command)) {
      this.#advance({ command, waived, answers: {}, prompted: false, computer });
      this.#resume(earlier);
    } else {
      // Asking for what the rules would begin anyway is no decision, and must not become a stop for undo.
      const prompted = isDeepStrictEqual(command, this.rules.prompt(this.state));
      this.#proceed(
        { command, waived, answers: earlier?.answers ?? {}, prompted, afresh: earlier?.afresh, computer },
        this.#asked,
      );
    }
    return [];
  }

  #answer(answers: Answers, actor?: ComputerActor): Refusal[] {
    const underWay = this.underWay;
    if (!underWay) return nothingTo('answer');
    return this.#amend(touchedBy(actor, underWay), underWay.asked, answers, this.timeline.cursor);
  }

  #retype(answers: Answers): Refusal[] {
    const last = this.timeline.lastDecision;
    return last
      ? this.#amend(touchedBy(undefined, last.entry), this.lastAsked, answers, last.step - 1)
      : nothingTo('retype');
  }

  #amend(pending: Pending<Command>, asked: Asked[], answers: Answers, step: number): Refusal[] {
    if (Object.keys(answers).length === 0) return nothingTo('answer');
    const asks = asked.map(({ ask }) => ask);
    const faults = faultsIn(asks, answers);
    if (faults.length > 0) return faults;
    // Setting the cursor, even to where it is, would drop the lead that the command is being resolved after.
    if (step !== this.timeline.cursor) this.timeline.cursor = step;
    this.#proceed({ ...pending, answers: { ...pending.answers, ...answers } }, asked);
    return [];
  }

  #chance(keys?: readonly string[], actor?: ComputerActor): Refusal[] {
    const underWay = this.underWay;
    if (underWay?.open?.kind !== 'roll' && underWay?.open?.kind !== 'card') return nothingTo('roll or draw');
    const fallen = Object.entries(byChance(underWay.open, this.#seed, this.timeline.cursor));
    const answers = {
      ...Object.fromEntries(fallen.filter(([key]) => keys?.includes(key) ?? true)),
      ...underWay.answers,
    };
    this.#proceed({ ...touchedBy(actor, underWay), answers });
    return [];
  }

  #again(key?: string): Refusal[] {
    const underWay = this.underWay;
    const last = this.timeline.lastDecision;
    const current = underWay?.asked.some(wasChance) ? underWay : null;
    const asked = current?.asked ?? this.lastAsked;
    const target = asked.findLast((each) => wasChance(each) && (key === undefined || key in each.answers));
    const pending = current ?? last?.entry;
    if (!target || !pending) return nothingTo('roll again');
    if (!current && last) this.timeline.cursor = last.step - 1;
    this.#seed = freshSeed(this.#seed);
    const fresh = byChance(target.ask, this.#seed, this.timeline.cursor);
    const answers = {
      ...answersIn(asked.slice(0, asked.indexOf(target) + 1)),
      ...(key === undefined ? fresh : { [key]: fresh[key] }),
    };
    this.#proceed({ ...touchedBy(undefined, pending), answers, afresh: true });
    return [];
  }

  #undo(): Refusal[] {
    const underWay = this.underWay;
    const last = this.timeline.lastDecision;
    if (underWay && this.#touched()) {
      const answered = underWay.asked.filter(isAnswered);
      if (answered.length > 0) this.#proceed({ ...underWay, answers: answersIn(answered.slice(0, -1)) });
      else this.#resume(null);
      return [];
    }
    const abandoned = this.#justAbandoned();
    if (abandoned) {
      this.#abandoned = this.#abandoned.slice(0, -1);
      this.#resume(abandoned, []);
      return [];
    }
    if (!last) return nothingTo('undo');
    const asked = this.lastAsked;
    this.timeline.cursor = last.step - 1;
    if (endsInDecision(last.entry, asked)) this.#proceed({ ...last.entry, answers: answersIn(asked.slice(0, -1)) });
    else this.#resume(this.rules.isAside(last.entry.command) ? this.#pending : null);
    return [];
  }

  /** The automatic steps that followed from that one stay: taking them again would drop what can be redone. */
  #undoTo(step: number): Refusal[] {
    const { timeline } = this;
    const decision = [...timeline.back()].findLast((moment) => moment.step > step && !isAutomatic(moment.entry));
    if (!decision && !this.#touched()) return nothingTo('undo');
    if (decision) timeline.cursor = decision.step - 1;
    this.#resume(null);
    return [];
  }

  #redo(): Refusal[] {
    const next = this.timeline.next;
    if (!next) return nothingTo('redo');
    this.timeline.forward();
    this.#resume(this.rules.isAside(next.entry.command) ? this.#pending : null);
    return [];
  }

  /** Whether the latest thing that a person did was to the command under way. */
  #touched(): boolean {
    const pending = this.#pending;
    return pending?.step === this.timeline.cursor && !isAutomatic(pending);
  }

  #run(state: State, { command, answers }: Pending<Command>): Run<State, Event> {
    return run(this.rules, state, command, () => answers);
  }

  /** Commits the command if it has all its answers, and otherwise leaves it under way. `earlier` is what they answered. */
  #advance(
    { command, waived, answers, prompted, afresh, computer }: Pending<Command>,
    earlier: readonly Asked[] = [],
    step = this.timeline.cursor,
  ): void {
    const given = (ask: Ask): Answers => (wasAboutAnother(ask, earlier) ? {} : answers);
    const { events, asked, open } = run(this.rules, this.state, command, given);
    const pending = {
      command,
      waived,
      answers: answersIn(asked),
      prompted,
      ...(afresh && asked.some(wasChance) && { afresh }),
      ...(computer && { computer }),
    };
    this.#pending = open && { ...pending, step: Math.min(step, this.timeline.cursor) };
    if (open) this.#asked = asked;
    else this.timeline.add({ ...pending, events });
  }

  #proceed(pending: Pending<Command>, earlier?: readonly Asked[]): void {
    this.#advance(pending, earlier);
    this.#followPrompts();
  }

  /** Goes on with an earlier command if the rules still accept it, and keeps the reason if they do not. */
  #resume(left: PendingAt<Command> | null, asked = this.#asked): void {
    // What the rules began and nobody has touched is begun afresh, to suit the state as it is now.
    const earlier = left && !isAutomatic(left) ? left : null;
    const refusals = earlier ? this.rules.check(this.state, earlier.command) : [];
    const standing = refusals.filter(({ id, waivable }) => !waivable || !earlier?.waived.some((w) => w.id === id));
    this.#pending = null;
    if (earlier && standing.length === 0)
      this.#advance({ ...earlier, waived: waiversFor(refusals) }, asked, earlier.step);
    this.#dropped = standing;
    this.#followPrompts();
  }

  #followPrompts(): void {
    while (!this.#pending) {
      const command = this.rules.prompt(this.state);
      if (!command) return;
      this.#advance({ command, waived: [], answers: {}, prompted: true });
    }
  }
}
