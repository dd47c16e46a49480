import type { CommandOf } from '#shared/battle/commands';
import { does, factionOf } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { changedTable, isResized, keptToEdge } from '#shared/battle/terrain/change';
import { majorPieces } from '#shared/battle/terrain/kinds';
import { MOST_PIECES } from '#shared/battle/terrain/limits';
import { nextPlacing, placedByRed } from '#shared/battle/terrain/placing';
import { invalidInput, type Refusal } from '#shared/game/refusal';
import { count } from '#shared/words';
import { checkPlace } from './deployment';
import { broken } from './refusals';
import { emit, type Steps } from './steps';
import { onTable } from './units';

export function checkSetTable(battle: Battle, { change }: CommandOf<'set-table'>): Refusal[] {
  const after = changedTable(battle.table, change);
  if (after.terrain.length > Math.max(MOST_PIECES, battle.table.terrain.length))
    return [invalidInput('bad-choice', 'The table is full', `A table holds at most ${MOST_PIECES} pieces.`)];
  const { placing } = battle;
  const pieces = majorPieces(after).length;
  if (placing === undefined || pieces <= Math.max(placing, majorPieces(battle.table).length)) return [];
  const red = placedByRed(placing);
  const text = `The players agreed on ${placing} pieces: ${red} for ${factionOf(battle, 'red').name} and ${placing - red} for ${factionOf(battle, 'blue').name}. This makes ${pieces}.`;
  return [broken('terrain-limit', 'ruling', { title: 'Too many pieces', text })];
}

export function* setTable(battle: Battle, { change }: CommandOf<'set-table'>): Steps<Battle> {
  let after = yield* emit({ is: 'table-set', change });
  if (!isResized(battle.table, after.table) || battle.tape) return after;
  for (const { id, side, at } of onTable(battle)) {
    const kept = keptToEdge(at, battle.rules.sides[side].zone.edge, battle.table, after.table);
    after = yield* emit({ is: 'unit-set', unit: id, changes: { at: kept } });
  }
  return after;
}

export function checkSetPlacing({ table }: Battle, { pieces }: CommandOf<'set-placing'>): Refusal[] {
  const placed = majorPieces(table).length;
  if (pieces === null || placed <= pieces) return [];
  const text = `The table already has ${count(placed, 'piece')}. Clear it first.`;
  return [invalidInput('bad-choice', 'The table is not bare', text)];
}

/** Where a unit was put by choice has been judged already. These are the faults that a change of terrain can bring. */
const LEFT_STANDING = ['impassable', 'off-table'];

/** Why the terrain does not let the battle begin. */
export function checkTerrainLaid(battle: Battle): Refusal[] {
  const next = nextPlacing(battle);
  const unplaced = next && {
    title: 'Terrain still to place',
    text: `The table needs ${next.of} major pieces, and has ${next.piece - 1}. ${does(factionOf(battle, next.side), 'places')} the next.`,
  };
  const misplaced = battle.tape ? [] : onTable(battle).flatMap((unit) => checkPlace(battle, unit, unit.at));
  return [
    ...(unplaced ? [broken('terrain-limit', 'printed', unplaced)] : []),
    ...misplaced.filter(({ code }) => LEFT_STANDING.includes(code)),
  ];
}
