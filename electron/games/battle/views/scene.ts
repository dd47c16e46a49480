import type { Battle, Unit } from '#shared/battle/model';
import { forEachSide, SIDES, unitName } from '#shared/battle/terms';
import type { Figure, Objective, Scene } from '#shared/battle/views';
import { regionsOf } from '#shared/battle/zones';
import { capitalise } from '#shared/words';
import { groundOf } from '../ground/ground';
import { perilOf } from '../rules/recovery';
import { isCrippled } from '../rules/units';
import { paradeOf } from './parade';

const figureOf = (battle: Battle, unit: Unit): Figure => ({
  id: unit.id,
  side: unit.side,
  number: unit.number,
  name: unitName(unit),
  silhouette: unit.profile.silhouette,
  ...(unit.profile.picture && { picture: unit.profile.picture }),
  base: unit.profile.base,
  at: unit.at,
  temporary: unit.temporary,
  permanent: unit.permanent,
  yellow: unit.yellow,
  red: unit.red,
  status: unit.status,
  crippled: isCrippled(battle, unit),
  peril: perilOf(battle, unit),
  ...(unit.hidden && { hidden: true }),
});

/** Hidden units come last, and Red before Blue, so that the order says nothing of who was revealed first. */
const placeOf = ({ hidden, number, side }: Figure): number => 2 * (hidden ? 1e6 : number) + SIDES.indexOf(side);

export function objectivesOf(battle: Battle): Objective[] {
  const pieces = battle.table.terrain.filter(({ objective }) => objective);
  const held = forEachSide((side) => groundOf(battle).heldBy(side));
  return pieces.map((piece) => {
    const alike = pieces.filter(({ kind, name }) => !name && kind === piece.kind);
    const name = piece.name || capitalise(piece.kind) + (alike.length > 1 ? ` ${alike.indexOf(piece) + 1}` : '');
    return { id: piece.id, name, holder: SIDES.find((side) => held[side].includes(piece)) ?? null };
  });
}

export function sceneOf(battle: Battle): Scene {
  const figures = battle.units.map((unit) => figureOf(battle, unit)).sort((a, b) => placeOf(a) - placeOf(b));
  if (battle.tape) return paradeOf(battle.table, figures);
  const { zones, exits } = regionsOf(battle);
  return {
    table: battle.table,
    figures,
    zones: battle.phase === 'set-up' ? zones : [],
    exits,
  };
}
