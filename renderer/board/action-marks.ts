import type { ActionShown, Figure } from '#shared/battle/views';
import { centreOf, normalDegrees } from '#shared/geometry/points';
import type { Mark } from './marks';

export interface AttackParties {
  /** The primary first. */
  attackers: Figure[];
  target: Figure;
  damage: number | null;
}

export function partiesTo(action: ActionShown | null, figures: readonly Figure[]): AttackParties | null {
  if (action?.kind !== 'attack') return null;
  const target = figures.find(({ id }) => id === action.target);
  const attackers = [action.primary, ...action.support].flatMap((id) => figures.filter((figure) => figure.id === id));
  return target ? { attackers, target, damage: action.damage } : null;
}

/** In degrees. Each angle is a sprite of its own, so there are few. */
const AIM_STEP = 20;

/** The figures, with the attackers' models turned to their target. The bases stay as they stand. */
export function withAims(figures: Figure[], action: ActionShown | null): Figure[] {
  const parties = partiesTo(action, figures);
  if (!parties) return figures;
  const [x, y] = parties.target.at;
  return figures.map((figure) => {
    if (!parties.attackers.includes(figure)) return figure;
    const bearing = (Math.atan2(x - figure.at[0], figure.at[1] - y) * 180) / Math.PI;
    return { ...figure, aim: normalDegrees(AIM_STEP * Math.round((bearing - figure.at[2]) / AIM_STEP)) };
  });
}

/** `isFiring` is whether the attack is being played. */
export function attackMarks({ attackers, target, damage }: AttackParties, isFiring = false): Mark[] {
  const [primary, ...support] = attackers;
  if (!primary) return [];
  const line = (from: Figure, to: Figure, weight: 'thin' | 'normal' | 'heavy'): Mark => ({
    kind: 'line',
    from: centreOf(from.at),
    to: centreOf(to.at),
    tone: 'go',
    weight,
  });
  const aims = [
    ...support.flatMap((supporter) => [line(supporter, primary, 'thin'), line(supporter, target, 'normal')]),
    line(primary, target, 'heavy'),
  ];
  return [
    // Once the dice have fallen, the rings go, and the lines make way for the shots and come back thin.
    ...(damage === null ? aims : isFiring ? [] : attackers.map((attacker) => line(attacker, target, 'thin'))),
    ...(damage === null ? attackers : []).map(({ id }): Mark => ({ kind: 'ring', figure: id, tone: 'go' })),
    { kind: 'crosshair', figure: target.id },
  ];
}
