// A run plays several set-ups in turn, so that its verdict rests on neither one deployment nor one habit of the computer's.
import type { Battle, Unit } from '#shared/battle/model';
import { SIDES, type Side } from '#shared/battle/terms';
import { centreOf, type Pose } from '#shared/geometry/points';
import { covers } from '#shared/geometry/polygons';
import { MOST_SHIFT_CM, SET_UPS, STYLES, type Style } from '#shared/lab/terms';
import { seededRng, seedFor, type Rng } from '../bot/rng';
import { afterCommand } from '../games/battle/rules/after-command';
import { checkPlace } from '../games/battle/rules/deployment';
import { armyOf, onTable } from '../games/battle/rules/units';

const TRIES = 8;
/** The way to a new place is looked at this often, so that no wall lies between. */
const STRIDE_CM = 0.5;

export type Styles = Record<Side, Style>;

/** Every pairing of styles comes once, so that neither side is favoured. */
export function stylesIn(setUp: number): Styles {
  const styleAt = (place: number): Style => STYLES[place % STYLES.length] ?? 'usual';
  return { red: styleAt(setUp), blue: styleAt(Math.floor(setUp / STYLES.length)) };
}

/** Only an unplayed battle is varied. Once a card is drawn, the referee is asking about this exact position. */
const isUnplayed = ({ turn, phase, drawn }: Battle): boolean =>
  turn === 0 || (turn === 1 && phase === 'event' && drawn.length === 0);

/** The place is legal, this side of any wall, and in just the terrain and the areas that the unit was put in. */
function isLike(battle: Battle, unit: Unit, at: Pose): boolean {
  const faultsAt = (pose: Pose): string[] => checkPlace(battle, unit, pose).map(({ code }) => code);
  // A fixed force may be posted outside its zone.
  const isPosted = faultsAt(unit.at).includes('out-of-zone');
  if (faultsAt(at).some((code) => code !== 'out-of-zone' || !isPosted)) return false;
  const places = [...battle.table.terrain, ...(battle.areas ?? [])];
  if (places.some(({ outline }) => covers(outline, centreOf(at)) !== covers(outline, centreOf(unit.at)))) return false;
  const [x, y, degrees] = unit.at;
  const strides = MOST_SHIFT_CM / STRIDE_CM;
  return Array.from({ length: strides }, (_, stride) => stride / strides).every(
    (part) => !faultsAt([x + part * (at[0] - x), y + part * (at[1] - y), degrees]).includes('impassable'),
  );
}

function shifted(battle: Battle, unit: Unit, rng: Rng): Battle {
  const [x, y, degrees] = unit.at;
  for (let tried = 0; tried < TRIES; tried++) {
    const [length, angle] = [MOST_SHIFT_CM * Math.sqrt(rng()), 2 * Math.PI * rng()];
    const at: Pose = [x + length * Math.cos(angle), y + length * Math.sin(angle), degrees];
    if (isLike(battle, unit, at)) return afterCommand(battle, { do: 'set-unit', unit: unit.id, changes: { at } });
  }
  return battle;
}

/** A unit's shift goes by where it stands, so that it is the same with a unit more or fewer beside it. */
const rngFor = ({ at }: Unit, setUp: number): Rng =>
  seededRng(seedFor(seedFor(setUp, Math.round(100 * at[0])), Math.round(100 * at[1])));

/** The first set-up is the battle as it was given. None depends on the run's seed, so that runs can be compared. */
export function deployedFor(start: Battle, setUp: number): Battle {
  if (setUp === 0 || !isUnplayed(start)) return start;
  const unfielded = SIDES.filter(
    (side) => start.phase === 'set-up' && start.rules.sides[side].fixed && armyOf(start, side).length === 0,
  );
  const fielded = unfielded.reduce((battle, side) => afterCommand(battle, { do: 'take-ready-force', side }), start);
  return onTable(fielded).reduce((battle, unit) => shifted(battle, unit, rngFor(unit, setUp)), fielded);
}

/** Which set-up a game of a run is played from. */
export const setUpOf = (index: number, varied: boolean): number => (varied ? index % SET_UPS : 0);
