// Follows the units or people of a game through its history, so that one who is secret now is secret at every step.
// Ids cannot do that: a game gives an id out again, and gives a new one to whoever is taken off and put back.
import type { Entry } from '#shared/game/record';
import type { Viewer } from '#shared/game/viewer';
import type { Moment, Timeline } from './timeline';

/** How much of a member is kept from a viewer: 0 for nothing, and higher for more. */
export type Secrecy = number;

/** What a game says of those in it who can be secret. */
export interface Members<State, Command, Event, Member> {
  apply: (state: State, event: Event) => State;
  membersOf: (state: State) => readonly Member[];
  /** Whether the event may add, remove or rename a member. */
  changesMembers: (event: Event) => boolean;
  /** One who left is taken to be a later one who joined with the same identity. `state` is at the leaving or joining. */
  identityOf: (member: Member, state: State) => string;
  secrecyOf: (member: Member, viewer: Viewer) => Secrecy;
  /**
   * The step by which the referee makes a member that secret. With `isLeaving`, the member is about to be removed.
   * `secret` are all who are secret now.
   */
  hide: (
    state: State,
    member: Member,
    secrecy: Secrecy,
    isLeaving: boolean,
    secret: readonly { forms: readonly Member[] }[],
  ) => { command: Command; events: Event[] };
}

/** One member's time in the game. Stays are numbered as they begin. */
interface Stay<State, Member> {
  number: number;
  joinedIn: State;
  leftIn?: State;
  /** The member on joining, and after each event that changes the members. */
  forms: readonly Member[];
}

interface Cast<State, Member> {
  present: ReadonlyMap<string, Stay<State, Member>>;
  gone: readonly Stay<State, Member>[];
}

/** The secrecy now of whoever had an id at some point in the game. */
export type SecrecyById = (id: string) => Secrecy;

/** What is secret from one viewer now. */
export interface Secrets<State, Command, Event, Member> {
  /** Differs whenever the viewer or the secrets do, so that what was made for them can be kept until then. */
  key: string;
  /** Each secret member, with all its forms, the latest last. */
  members: { secrecy: Secrecy; forms: readonly Member[] }[];
  atStep: (step: number) => SecrecyById;
  /** Once that many of the moment's events have happened. */
  within: (moment: Moment<State, Command, Event>, events: number) => SecrecyById;
}

const NOBODY: Cast<never, never> = { present: new Map<string, never>(), gone: [] };

export class SecretTracker<State, Command, Event, Member extends { id: string }> {
  /** The cast before each of a moment's events, and after the last. A moment's past never changes. */
  readonly #casts = new WeakMap<object, Cast<State, Member>[]>();

  constructor(private readonly game: Members<State, Command, Event, Member>) {}

  secretsFrom(viewer: Viewer, timeline: Timeline<State, Command, Event>): Secrets<State, Command, Event, Member> {
    const { membersOf, identityOf, secrecyOf } = this.game;
    const { present, gone } = this.#castAt(timeline, timeline.cursor);
    const staying = membersOf(timeline.state).flatMap((member) => {
      const stay = present.get(member.id);
      return stay ? { ...stay, forms: [...stay.forms, member] } : [];
    });
    const stays = [...staying, ...gone].sort((a, b) => b.number - a.number);
    const byStay = new Map<number, Secrecy>();
    const later = new Map<string, Secrecy>();
    const members = stays.flatMap(({ number, forms, joinedIn, leftIn }) => {
      const last = forms.at(-1);
      if (!last) return [];
      const inherited = leftIn === undefined ? 0 : (later.get(identityOf(last, leftIn)) ?? 0);
      const secrecy = Math.max(secrecyOf(last, viewer), inherited);
      const identity = identityOf(last, joinedIn);
      // While a later one of its kind is in sight, one who left gives nothing away.
      later.set(identity, Math.min(secrecy, later.get(identity) ?? secrecy));
      if (secrecy > 0) byStay.set(number, secrecy);
      return secrecy > 0 ? { secrecy, forms } : [];
    });
    const byId =
      (cast: Cast<State, Member> = NOBODY): SecrecyById =>
      (id) =>
        byStay.get(cast.present.get(id)?.number ?? -1) ?? 0;
    return {
      key: JSON.stringify([viewer, ...byStay]),
      members,
      atStep: (step) => byId(this.#castAt(timeline, step)),
      within: (moment, events) => byId(this.#casts.get(moment)?.[events]),
    };
  }

  /** The entries up to a step, with what it takes for a game that ends there to keep the viewer's secrets of now. */
  concealedUpTo(step: number, viewer: Viewer, timeline: Timeline<State, Command, Event>): Entry<Command, Event>[] {
    const { apply, membersOf, changesMembers, secrecyOf, hide } = this.game;
    const secrets = this.secretsFrom(viewer, timeline);
    const exposedIn = (state: State, secrecy: SecrecyById): Member[] =>
      membersOf(state).filter((member) => secrecy(member.id) > secrecyOf(member, viewer));

    const entries = [...timeline.back(step)].reverse().map((moment) => {
      if (!moment.entry.events.some(changesMembers)) return moment.entry;
      let state = moment.before;
      const events = moment.entry.events.flatMap((event, index) => {
        const [before, secrecy] = [state, secrets.within(moment, index)];
        state = apply(state, event);
        const leaving = exposedIn(before, secrecy).filter(({ id }) => !membersOf(state).some((each) => each.id === id));
        return [
          ...leaving.flatMap((member) => hide(before, member, secrecy(member.id), true, secrets.members).events),
          event,
        ];
      });
      return events.length > moment.entry.events.length ? { ...moment.entry, events } : moment.entry;
    });
    const [state, secrecy] = [timeline.stateAt(entries.length), secrets.atStep(entries.length)];
    const hidings = exposedIn(state, secrecy).map((member) => ({
      ...hide(state, member, secrecy(member.id), false, secrets.members),
      waived: [],
      answers: {},
      prompted: false,
    }));
    return [...entries, ...hidings];
  }

  #castAt(timeline: Timeline<State, Command, Event>, step: number): Cast<State, Member> {
    const unread: Moment<State, Command, Event>[] = [];
    let cast: Cast<State, Member> | undefined;
    for (const moment of timeline.back(step)) {
      cast = this.#casts.get(moment)?.at(-1);
      if (cast) break;
      unread.push(moment);
    }
    cast ??= this.#recast(NOBODY, timeline.start, timeline.start);
    for (const moment of unread.reverse()) cast = this.#read(moment, cast);
    return cast;
  }

  #read(moment: Moment<State, Command, Event>, first: Cast<State, Member>): Cast<State, Member> {
    const { apply, changesMembers } = this.game;
    const { events } = moment.entry;
    const mayChange = events.some(changesMembers);
    let [state, cast] = [moment.before, first];
    const casts = events.map((event) => {
      const before = state;
      if (mayChange) state = apply(state, event);
      if (changesMembers(event)) cast = this.#recast(cast, before, state);
      return cast;
    });
    this.#casts.set(moment, [first, ...casts]);
    return cast;
  }

  #recast(cast: Cast<State, Member>, before: State, after: State): Cast<State, Member> {
    const withForm = (stay: Stay<State, Member>, member: Member): Stay<State, Member> =>
      stay.forms.at(-1) === member ? stay : { ...stay, forms: [...stay.forms, member] };
    let begun = cast.present.size + cast.gone.length;
    const present = new Map(
      this.game
        .membersOf(after)
        .map((member) => [
          member.id,
          withForm(cast.present.get(member.id) ?? { number: begun++, joinedIn: after, forms: [] }, member),
        ]),
    );
    const left = this.game.membersOf(before).flatMap((member) => {
      const stay = cast.present.get(member.id);
      return stay && !present.has(member.id) ? { ...withForm(stay, member), leftIn: before } : [];
    });
    return { present, gone: left.length > 0 ? [...cast.gone, ...left] : cast.gone };
  }
}

const MOST_KEPT = 4;

/** Gives what `make` made of a moment for as long as the secrets stand, so that a step does not redo the past. */
export function keptPerMoment<Made>(): (moment: object, key: string, make: () => Made) => Made {
  const kept = new WeakMap<object, { key: string; made: Made }[]>();
  return (moment, key, make) => {
    const known = kept.get(moment) ?? [];
    const found = known.find((each) => each.key === key);
    if (found) return found.made;
    const made = make();
    kept.set(moment, [{ key, made }, ...known].slice(0, MOST_KEPT));
    return made;
  };
}
