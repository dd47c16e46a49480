import type { ActionShown, Figure } from '#shared/battle/views';
import { centreOf } from '#shared/geometry/points';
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

export function attackMarks({ attackers, target, damage }: AttackParties): Mark[] {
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
    // Once the dice have fallen, the lines make way for the shots.
    ...(damage === null ? aims : attackers.map((attacker) => line(attacker, target, 'thin'))),
    ...attackers.map(({ id }): Mark => ({ kind: 'ring', figure: id, tone: 'go' })),
    { kind: 'crosshair', figure: target.id },
  ];
}
