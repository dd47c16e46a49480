// A scuffle with its secrets taken out.
import type { ScuffleEvent } from '#shared/scuffle/events';
import type { Opponent, Scuffle, Turn } from '#shared/scuffle/model';
import { visibleOpponents, visibleThreats } from '../rules/cast';

const OPEN_CHANGES = ['add-hero', 'add-tag', 'set-heat', 'set-ending'];

const isSeen = (scuffle: Scuffle, id: string | undefined): boolean =>
  [...visibleOpponents(scuffle), ...visibleThreats(scuffle)].some((each) => each.id === id);

const seenTurn = (scuffle: Scuffle, turn: Turn): Turn => ({
  ...turn,
  steps: [],
  ...(!isSeen(scuffle, turn.facing?.id) && { facing: null, harmDealt: 0 }),
});

/** As much of an event as the TV showed. What is not listed here is left out. */
export function asSeen(scuffle: Scuffle, event: ScuffleEvent): ScuffleEvent[] {
  switch (event.is) {
    case 'round-began':
      return [event];
    case 'turn-taken':
      return [{ ...event, turn: seenTurn(scuffle, event.turn) }];
    case 'gumption-set': {
      const counted = [...scuffle.heroes, ...scuffle.opponents.filter(({ shown }) => shown === 'figures')];
      return counted.some(({ id }) => id === event.who) ? [{ ...event, reason: '' }] : [];
    }
    case 'counted-down':
      return isSeen(scuffle, event.threat) ? [event] : [];
    case 'changed':
      return OPEN_CHANGES.includes(event.change.do) ? [event] : [];
    default:
      return [];
  }
}

/** One who is shown by name alone keeps only whether it is Taken Out. */
function seenOpponent(opponent: Opponent): Opponent {
  const blank = { traits: [], harm: 0, max: 1, gumption: Math.min(1, opponent.gumption) };
  return { ...opponent, note: '', ...(opponent.shown === 'name' && blank) };
}

/** `since` is the scuffle as it is now: what has been hidden by then is left out of an earlier one too. */
export function seenScuffle(scuffle: Scuffle, since: Scuffle): Scuffle {
  const isHiddenSince = ({ id }: { id: string }): boolean =>
    [...since.opponents, ...since.threats].some((each) => each.id === id) && !isSeen(since, id);
  return {
    ...scuffle,
    note: '',
    opponents: visibleOpponents(scuffle)
      .filter((opponent) => !isHiddenSince(opponent))
      .map(seenOpponent),
    threats: visibleThreats(scuffle)
      .filter((threat) => !isHiddenSince(threat))
      .map((threat) => ({ ...threat, note: '' })),
    turns: scuffle.turns.map((turn) => seenTurn(scuffle, turn)),
    last: scuffle.last && seenTurn(scuffle, scuffle.last),
  };
}
