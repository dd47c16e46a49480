import type { Battle } from '#shared/battle/model';
import { forEachSide, SIDES } from '#shared/battle/terms';
import { objectivePieces } from '#shared/battle/terrain/features';
import type { Objective } from '#shared/battle/views';
import { capitalise } from '#shared/words';
import { groundOf } from '../ground/ground';

export function objectivesOf(battle: Battle): Objective[] {
  const pieces = objectivePieces(battle.table);
  const held = forEachSide((side) => groundOf(battle).heldBy(side));
  return pieces.map((piece) => {
    const alike = pieces.filter(({ kind, name }) => !name && kind === piece.kind);
    const name = piece.name || capitalise(piece.kind) + (alike.length > 1 ? ` ${alike.indexOf(piece) + 1}` : '');
    return { id: piece.id, name, holder: SIDES.find((side) => held[side].includes(piece)) ?? null };
  });
}
