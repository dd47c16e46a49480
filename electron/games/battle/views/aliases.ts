import type { Battle } from '#shared/battle/model';
import { isUndisclosed } from '#shared/battle/secrets';
import type { ActionShown, RollShown, Scene } from '#shared/battle/views';
import { findUnit } from '../rules/units';

/** A unit's own id may tell that it was once hidden, or how many were. To the players it goes by its side and number. */
export function aliasOf(battle: Battle, id: string): string {
  const unit = findUnit(battle, id);
  if (!unit) return '';
  // Only a viewer who knows of a hidden unit has it in their battle.
  if (!isUndisclosed(unit)) return `${unit.side.charAt(0)}${unit.number}`;
  return `${unit.side.charAt(0)}-secret-${battle.units.filter(isUndisclosed).indexOf(unit) + 1}`;
}

export const aliasedScene = (battle: Battle, scene: Scene): Scene => ({
  ...scene,
  figures: scene.figures.map((figure) => ({ ...figure, id: aliasOf(battle, figure.id) })),
});

export const aliasedRoll = (battle: Battle, roll: RollShown | null): RollShown | null =>
  roll && { ...roll, dice: roll.dice.map((die) => ({ ...die, figure: die.figure && aliasOf(battle, die.figure) })) };

export function aliasedAction(battle: Battle, action: ActionShown | null): ActionShown | null {
  const alias = (id: string): string => aliasOf(battle, id);
  if (action?.kind !== 'attack') return action && { ...action, figure: alias(action.figure) };
  const { primary, support, target } = action;
  return { ...action, primary: alias(primary), support: support.map(alias), target: alias(target) };
}
