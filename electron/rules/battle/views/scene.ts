import type { Battle, Unit } from '#shared/battle/model';
import { SIDE_NAMES, SIDES, unitName, type Side } from '#shared/battle/terms';
import type { Figure, Scene } from '#shared/battle/views';
import { cm } from '#shared/words';
import { zoneBox } from '../ground/edges';
import { perilOf } from '../recovery';
import { isCrippled } from '../units';

const figureOf = (unit: Unit): Figure => ({
  id: unit.id,
  side: unit.side,
  number: unit.number,
  name: unitName(unit),
  silhouette: unit.profile.silhouette,
  base: unit.profile.base,
  at: unit.at,
  temporary: unit.temporary,
  permanent: unit.permanent,
  yellow: unit.yellow,
  red: unit.red,
  status: unit.status,
  crippled: isCrippled(unit),
  peril: perilOf(unit),
});

function zoneOf(battle: Battle, side: Side): Scene['zones'][number] {
  const { zone } = battle.scenario.sides[side];
  const { left, top, right, bottom } = zoneBox(battle.table, zone);
  const outline = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ] as const;
  return { side, outline, label: `${SIDE_NAMES[side]} deploys: ${cm(zone.depth)}` };
}

export const sceneOf = (battle: Battle): Scene => ({
  table: battle.table,
  figures: battle.units.map(figureOf).sort((a, b) => a.number - b.number),
  zones: battle.phase === 'set-up' ? SIDES.map((side) => zoneOf(battle, side)) : [],
  exits: SIDES.flatMap((side) => battle.scenario.sides[side].exits.map((edge) => ({ side, edge }))),
});
