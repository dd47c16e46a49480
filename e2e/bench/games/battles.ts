import type { Battle, Unit } from '#shared/battle/model';
import { SIDES } from '#shared/battle/terms';
import { shifted } from '#shared/battle/terrain/transforms';
import { writtenTerrain } from '#shared/battle/written';
import { startingBattle } from '../../../electron/games/battle/content/catalogue';
import { apply } from '../../../electron/games/battle/rules/apply';
import { recruit } from '../../../electron/games/battle/rules/set-up';
import { sightingsBetween } from '../../../electron/games/battle/rules/sightings';
import { endless } from '../../../electron/games/battle/testing/positions';

/** A ready-made Pitched Battle: 12 units and 9 pieces. No victory ends it, so that it can be of any length. */
export const usualBattle = (): Battle => endless(startingBattle({ table: 'Market Day at Tolliver', ready: true }));

export function doubleBlind(plain: Battle): Battle {
  const battle = { ...plain, options: { ...plain.options, doubleBlind: true } };
  return sightingsBetween(battle, battle).reduce(apply, battle);
}

const CELL_CM = 8;
const COLUMNS = 20;
const ROWS = 10;
const KINDS = ['wood', 'rock', 'town', 'hill', 'rubble', 'water'];

/** 120 units among 80 twelve-sided pieces. The armies are mixed up, so that every move has enemies and terrain near. */
export function crowdedBattle(): Battle {
  const usual = usualBattle();
  const units: Unit[] = [];
  const pieces: unknown[] = [];
  for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
    const [column, row] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
    const [x, y] = [(column + 0.5) * CELL_CM, (row + 0.5) * CELL_CM];
    if ((column + 2 * row) % 5 < 2) {
      const outline = Array.from({ length: 12 }, (_, corner) => {
        const radius = 3.2 + 0.7 * Math.sin(cell + corner * 2.4);
        return [x + radius * Math.cos((corner * Math.PI) / 6), y + radius * Math.sin((corner * Math.PI) / 6)];
      });
      pieces.push({ kind: KINDS[pieces.length % KINDS.length], outline });
    } else {
      const profile = usual.roster[units.length % usual.roster.length];
      units.push(recruit({ ...usual, units }, SIDES[units.length % 2], profile, [x, y, 0]));
    }
  }
  const table = { width: COLUMNS * CELL_CM, height: ROWS * CELL_CM, terrain: writtenTerrain.parse(pieces), walls: [] };
  return { ...usual, table, units, starting: { red: units.length / 2, blue: units.length / 2 } };
}

/** The usual armies in a corner of the largest table, which has the usual terrain 36 times over. */
export function largestBattle(): Battle {
  const usual = usualBattle();
  const terrain = Array.from({ length: 36 }).flatMap((_, copy) =>
    usual.table.terrain.map((piece) => ({
      ...piece,
      id: `${piece.id}-${copy}`,
      objective: piece.objective && copy === 0,
      outline: shifted(piece.outline, [60 * (copy % 6), 60 * Math.floor(copy / 6)]),
    })),
  );
  return { ...usual, table: { ...usual.table, width: 360, height: 360, terrain } };
}
