// The positions from which practice games start.
import type { Battle, Scenario } from '#shared/battle/model';
import { forEachSide } from '#shared/battle/terms';
import { SET_UPS } from '#shared/lab/terms';
import { LARGEST_AREA } from '../../electron/bot/judgement/judged';
import { SearchState } from '../../electron/bot/model/search-state';
import { oneOf, seedFor, type Rng } from '../../electron/bot/rng';
import { builtInScenario, TABLE_NAMES } from '../../electron/games/battle/content/catalogue';
import { openingOf } from '../../electron/lab/opening';
import { playOut } from '../../electron/lab/play-out';
import { deployedFor } from '../../electron/lab/variation';

const TABLES = TABLE_NAMES.map(builtInScenario);
const PITCHED = TABLES.filter(({ rules }) => rules.name === 'Pitched Battle');
const SIZES = [3, 4, 5, 6, 6, 7, 8];
const READY = 162;
const PICKED = 200;

/** Gives nothing if the battle is decided as soon as the forces are down. */
function firstAction(start: Battle, seed: number): SearchState[] {
  const positions: Battle[] = [];
  const brief = { ...start, rules: { ...start.rules, turnLimit: 1 } };
  playOut(brief, { red: 'quick', blue: 'quick' }, seed, ({ before }) => positions.push(before));
  const battle = positions.find(({ phase }) => phase === 'action');
  return battle ? [new SearchState({ ...battle, rules: start.rules }, battle.side)] : [];
}

/** A Pitched Battle on any table's ground, between forces that the computer picks. */
function pickedOn({ table }: Scenario, rng: Rng): Battle {
  const [pitched] = PITCHED;
  const size = oneOf(SIZES, rng);
  const sides = forEachSide((side) => {
    const plan = pitched.rules.sides[side];
    return { ...plan, limits: { ...plan.limits, units: size + Number(rng() < 0.2) } };
  });
  return openingOf({ ...pitched, table, rules: { ...pitched.rules, sides }, readyForces: { red: [], blue: [] } });
}

/** The Pitched Battle tables with their ready forces, in each of the lab's set-ups, and a variety of other fights. */
export function openings(seed: number, rng: Rng) {
  const grounds = TABLES.filter(({ table }) => table.width * table.height <= LARGEST_AREA && table.walls.length === 0);
  const ready = Array.from({ length: READY }, (_, index) => {
    const setUp = Math.floor(index / PITCHED.length) % (2 * SET_UPS);
    return deployedFor(openingOf(PITCHED[index % PITCHED.length]), setUp < SET_UPS ? setUp : 0);
  });
  const picked = Array.from({ length: PICKED }, (_, index) => pickedOn(grounds[index % grounds.length], rng));
  return {
    ready: ready.flatMap((battle, index) => firstAction(battle, seedFor(seed, index))),
    picked: picked.flatMap((battle, index) => firstAction(battle, seedFor(seed, READY + index))),
  };
}
