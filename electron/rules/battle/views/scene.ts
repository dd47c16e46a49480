import type { Battle, Unit } from '#shared/battle/model';
import { unitName } from '#shared/battle/terms';
import type { Figure, Scene } from '#shared/battle/views';
import { regionsOf } from '#shared/battle/zones';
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

export function sceneOf(battle: Battle): Scene {
  const { zones, exits } = regionsOf(battle);
  return {
    table: battle.table,
    figures: battle.units.map(figureOf).sort((a, b) => a.number - b.number),
    zones: battle.phase === 'set-up' ? zones : [],
    exits,
  };
}
