import { isReached, isTakenOut } from '#shared/scuffle/terms';
import type { ScufflePublicView as View } from '#shared/scuffle/views';
import { inTurn, type Cue } from '#shared/sound';
import { KILL_MS } from '#shared/battle/shots';

const DICE_MS = 600;
const TWIST_MS = 600;
const GOAL_MS = 700;

/** Each die on show, by whose it is. A turn's dice are gone once it is confirmed. */
const diceIn = ({ heroes, attempt }: View): string[] => [
  ...heroes.flatMap(({ id, faces }) => faces.flatMap((face, index) => (face === null ? [] : `${id} ${index} ${face}`))),
  ...(attempt?.d20 ? [`${attempt.hero} d20 ${attempt.d20}`] : []),
  ...(attempt?.d6 ? [`${attempt.hero} d6 ${attempt.d6}`] : []),
];

const isKilled = (before: View, now: View): boolean =>
  now.heroes.some((hero) => isTakenOut(hero) && before.heroes.some((was) => was.id === hero.id && !isTakenOut(was))) ||
  (now.opponents.length === before.opponents.length &&
    now.opponents.some(({ out }, index) => out && before.opponents[index]?.out === false));

/** The goals whose clocks are fuller than they were. */
const furthered = (before: View, now: View): View['goals'] =>
  now.goals.length === before.goals.length
    ? now.goals.filter(({ filled }, index) => filled > (before.goals[index]?.filled ?? filled))
    : [];

/** What is heard when a step of play turns one view into the other. */
export function cuesBetween(before: View, now: View): Cue[] {
  const seen = new Set(diceIn(before));
  const isRolled = diceIn(now).some((die) => !seen.has(die));
  const twist = now.attempt?.result?.twist;
  const isWon = now.ending !== null && before.ending === null && !now.heroes.every(isTakenOut);
  const goals = furthered(before, now);
  const isUnmasked = now.opponents.some(({ was }) => was !== null) && before.opponents.every(({ was }) => was === null);
  return inTurn([
    isRolled && ['dice', DICE_MS],
    isRolled && twist && [twist, TWIST_MS],
    isKilled(before, now) && ['kill', KILL_MS],
    isUnmasked && ['snag', TWIST_MS],
    goals.length > 0 && [goals.some(isReached) ? 'goal' : 'progress', GOAL_MS],
    isWon && ['victory', 0],
  ]);
}
