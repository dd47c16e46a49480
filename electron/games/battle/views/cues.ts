// Hiding or revealing a unit can renumber the steps that the players know of, so a new key alone plays no sound.
import { ATTACK_MS, KILL_MS, SHOT_KINDS } from '#shared/battle/shots';
import { figureIn, type BattlePublicView as View } from '#shared/battle/views';
import { inTurn, type Cue, type CueName } from '#shared/sound';

const CARD_MS = 400;
const MOVE_MS = 400;

const facesIn = ({ roll }: View): number[] => roll?.dice.flatMap(({ face }) => face ?? []) ?? [];
const hasSameCast = (before: View, now: View): boolean => before.scene.figures.length === now.scene.figures.length;

const isDrawn = (before: View, now: View): boolean =>
  now.card !== null &&
  (now.card.card !== before.card?.card || (now.card.key !== before.card.key && hasSameCast(before, now)));

function isRolled(before: View, now: View): boolean {
  const [was, is] = [facesIn(before), facesIn(now)];
  if (is.length === 0) return false;
  if (now.roll?.key === before.roll?.key) return is.length >= was.length && is.join() !== was.join();
  return is.join() !== was.join() || hasSameCast(before, now);
}

function isMoved(before: View, now: View): boolean {
  const { action } = now;
  if (action?.kind !== 'move' || action.key === before.action?.key) return false;
  const [was, is] = [figureIn(before, action.figure), figureIn(now, action.figure)];
  // With a tape measure, nothing has a place to leave.
  return was !== undefined && (now.tape ? hasSameCast(before, now) : was.at.join() !== is?.at.join());
}

function shotFired(before: View, now: View): CueName | undefined {
  const { action } = now;
  if (action?.kind !== 'attack' || action.damage === null) return undefined;
  const isTold = before.action?.kind === 'attack' && before.action.damage !== null;
  if (isTold && (action.key === before.action?.key || !isRolled(before, now))) return undefined;
  const primary = figureIn(now, action.primary);
  return primary && SHOT_KINDS[primary.silhouette];
}

const isKilled = (before: View, now: View): boolean =>
  now.scene.figures.some(({ id, status }) => status === 'destroyed' && figureIn(before, id)?.status === 'on-table');

/** What is heard when a step of play turns one view into the other. */
export function cuesBetween(before: View, now: View): Cue[] {
  // A unit that leaves the players' view may uncover an older move or roll.
  const isShrunk = now.scene.figures.length < before.scene.figures.length;
  const isWon = now.result !== null && before.result === null && now.result.outcome !== 'draw';
  if (isShrunk) return inTurn([isWon && ['victory', 0]]);
  const shot = shotFired(before, now);
  return inTurn([
    isDrawn(before, now) && ['card', CARD_MS],
    isMoved(before, now) && ['move', MOVE_MS],
    isRolled(before, now) && ['dice', ATTACK_MS.dice],
    shot && [shot, ATTACK_MS.shot],
    isKilled(before, now) && ['kill', KILL_MS],
    isWon && ['victory', 0],
  ]);
}
