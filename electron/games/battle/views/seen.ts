// A battle's history with its secrets taken out. All that the players are shown or told is made from it.
import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent } from '#shared/battle/events';
import type { Battle, Unit } from '#shared/battle/model';
import { isSecretChoice } from '#shared/game/asks';
import { apply } from '../rules/apply';
import { hasHidden, isHidden, publicBattle } from '../rules/hidden';
import { findUnit, unitOf } from '../rules/units';
import { stepOf, type BattleGame, type BattleMoment, type History, type SeenMoment } from './history';

const isHiddenIn = (battle: Battle, id: string | undefined): boolean =>
  id !== undefined && findUnit(battle, id)?.hidden === true;

/** As much of an event as the players may know. `before` and `after` are the whole truth on either side of it. */
function asSeen(event: BattleEvent, before: Battle, after: Battle): BattleEvent | null {
  switch (event.is) {
    case 'pin-set':
    case 'pin-removed':
    case 'notes-set':
    case 'unit-hidden':
      return null;
    case 'unit-added':
      return isHidden(event.unit) ? null : event;
    case 'unit-removed':
    case 'unit-set':
    case 'moved':
    case 'tape-moved':
    case 'cover-set':
      return isHiddenIn(before, event.unit) ? null : event;
    case 'tokens-placed':
    case 'tokens-removed': {
      const units = event.units.filter((id) => !isHiddenIn(before, id));
      if (units.length === event.units.length) return event;
      return units.length > 0 || (event.is === 'tokens-removed' && event.token === 'yellow')
        ? { ...event, units }
        : null;
    }
    case 'forces-fixed':
      return hasHidden(after) ? { ...event, starting: publicBattle(after).starting } : event;
    // The rules reveal a unit before any of these names it.
    case 'unit-revealed':
    case 'attacked':
    case 'effect-began':
    case 'morale-tested':
    case 'damaged':
    case 'repaired':
    case 'recovered':
    case 'destroyed':
    case 'exited':
    case 'table-set':
    case 'placing-set':
    case 'diced-off':
    case 'turn-began':
    case 'phase-began':
    case 'card-drawn':
    case 'deck-reshuffled':
    case 'passed':
    case 'ended':
    case 'played-on':
    case 'options-set':
    case 'door-set':
    case 'holder-set':
    case 'player-named':
      return event;
  }
}

/** The public events of a step, and the battle that they start from. Those it reveals are there as they were found. */
function sifted(before: Battle, events: readonly BattleEvent[]): { before: Battle; events: BattleEvent[] } {
  const found: Unit[] = [];
  let battle = before;
  const kept = events.flatMap((event) => {
    const after = apply(battle, event);
    if (event.is === 'unit-revealed') found.push(unitOf(publicBattle(after), event.unit));
    const seen = asSeen(event, battle, after);
    battle = after;
    return seen ?? [];
  });
  const seen = publicBattle(before);
  return { before: found.length > 0 ? { ...seen, units: [...seen.units, ...found] } : seen, events: kept };
}

const isHiddenAction = (battle: Battle, command: BattleCommand): boolean =>
  (command.do === 'move' || command.do === 'tape-move' || command.do === 'clear-red') &&
  isHiddenIn(battle, command.unit);

const sights = new WeakMap<BattleMoment, SeenMoment | null>();

/** What the players know of a step, or null if they do not know that it happened. */
export function seenMoment(moment: BattleMoment): SeenMoment | null {
  let seen = sights.get(moment);
  if (seen === undefined) {
    const { before, events } = sifted(moment.before, moment.entry.events);
    const veiled = isHiddenAction(moment.before, moment.entry.command);
    const command = veiled ? ({ do: 'pass' } as const) : moment.entry.command;
    const entry = { ...moment.entry, command, events, ...(veiled && { computer: undefined }) };
    seen = events.length > 0 ? { step: moment.step, entry, before, after: publicBattle(moment.after), veiled } : null;
    sights.set(moment, seen);
  }
  return seen;
}

/** Until its dice are in, a step can be cancelled, and so it shows nothing of the hidden units in it. */
function seenUnderWay({ state, underWay }: BattleGame): Pick<History, 'battle' | 'underWay'> {
  const nothing = { battle: publicBattle(state), underWay: null };
  if (!underWay || isSecretChoice(underWay.open)) return nothing;
  const { before: battle, events } = sifted(state, underWay.events);
  const isSeen = (id: string | undefined): boolean => id === undefined || findUnit(battle, id) !== undefined;
  let { command, open, answers, computer } = underWay;
  if (command.do === 'attack') {
    if (!isSeen(command.primary) || !isSeen(command.target)) return nothing;
    // The computer's reason counts its guns.
    if (!command.support.every(isSeen)) computer = undefined;
    command = { ...command, support: command.support.filter(isSeen) };
  }
  if (command.do === 'recover' && open?.kind === 'roll') {
    const dice = open.dice.filter(({ who }) => isSeen(who));
    open = { ...open, dice };
    answers = Object.fromEntries(Object.entries(answers).filter(([asked]) => dice.some(({ key }) => key === asked)));
  }
  return { battle, underWay: { command, events, open, answers, computer } };
}

/** What keeps back, at an earlier step, the units that have been hidden since. The players may never have seen them. */
export function concealments(earlier: Battle, { timeline }: BattleGame): BattleEvent[] {
  const closeUp = earlier.phase === 'set-up';
  const isKeptBack = ({ id }: Unit): boolean => {
    for (const { after } of timeline.back()) {
      const unit = findUnit(after, id);
      if (unit) return isHidden(unit);
    }
    return false;
  };
  return earlier.units
    .filter((unit) => !isHidden(unit) && isKeptBack(unit))
    .map(({ id }) => ({ is: 'unit-hidden', unit: id, closeUp }));
}

const seenSteps = new WeakMap<BattleMoment, number>();

/** How many steps the players know of, up to a true one. A moment's past never changes, so each is counted once. */
function countSeen({ timeline }: BattleGame, step: number): number {
  const uncounted: BattleMoment[] = [];
  let count = 0;
  for (const moment of timeline.back(step)) {
    count = seenSteps.get(moment) ?? 0;
    if (seenSteps.has(moment)) break;
    uncounted.push(moment);
  }
  for (const moment of uncounted.reverse()) {
    if (seenMoment(moment)) count++;
    seenSteps.set(moment, count);
  }
  return count;
}

/** Its steps are numbered afresh, since a skipped number would tell of a secret one. */
export function seenHistory(game: BattleGame, earlier?: number): History {
  const step = stepOf(game, earlier);
  const count = countSeen(game, step);
  const then = game.timeline.stateAt(step);
  return {
    ...(earlier === undefined
      ? seenUnderWay(game)
      : { battle: publicBattle(concealments(then, game).reduce(apply, then)), underWay: null }),
    step: count,
    *back() {
      let left = count;
      for (const moment of game.timeline.back(step)) {
        const seen = seenMoment(moment);
        if (seen) yield { ...seen, step: left-- };
      }
    },
  };
}
