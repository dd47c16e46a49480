import type { BattlePublicView } from '#shared/battle/views';
import type { Point, Pose } from '#shared/geometry/points';
import type { Framing } from '#shared/projector';

function spotsOf({ action, scene, result }: BattlePublicView): readonly (Point | Pose)[] {
  if (!action || result) return [];
  if (action.kind === 'move') return action.path;
  const involved = [action.primary, action.target, ...action.support];
  return scene.figures.filter(({ id }) => involved.includes(id)).map(({ at }) => at);
}

export function framingOf(view: BattlePublicView): Framing | null {
  const { width, height } = view.scene.table;
  return view.tape ? null : { board: { width, height }, spots: spotsOf(view) };
}
