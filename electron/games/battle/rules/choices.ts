import type { Battle, Unit } from '#shared/battle/model';
import type { ActionChoices } from '#shared/battle/prompts';
import { enemyOf, hasToken } from '#shared/battle/terms';
import { centreOf } from '#shared/geometry/points';
import { seenFrom } from '../ground/sight';
import { unfitToAttack } from './attack';
import { allowanceOf } from './move';
import { onTable } from './units';

const inOrder = (units: readonly Unit[]): number[] => units.map(({ number }) => number).sort((a, b) => a - b);

/** The enemies that a unit could lead an attack on. With a tape measure, the players judge sight and range. */
export function targetsOf(battle: Battle, unit: Unit): Unit[] {
  const enemies = onTable(battle, enemyOf(unit.side));
  const seen = battle.tape ? enemies : seenFrom(battle.table, centreOf(unit.at), enemies);
  return seen.filter((enemy) => unfitToAttack(battle, unit, enemy).length === 0);
}

/** What the side to act may do. Given the battle as a viewer knows it, it tells that viewer nothing new. */
export function actionChoices(battle: Battle): ActionChoices {
  const own = onTable(battle, battle.side);
  const ready = own.filter((unit) => !hasToken(unit));
  const yellow = own.filter((unit) => unit.yellow);
  const attackers = new Map<Unit, Unit[]>();
  for (const unit of ready) {
    for (const target of targetsOf(battle, unit)) attackers.set(target, [...(attackers.get(target) ?? []), unit]);
  }
  return {
    move: inOrder(ready.filter((unit) => allowanceOf(battle, unit) > 0)),
    attack: [...attackers]
      .map(([target, units]) => ({ target: target.number, with: inOrder(units) }))
      .sort((a, b) => a.target - b.target),
    clearYellow: yellow.length > 0 ? { frees: inOrder(yellow.filter((unit) => !unit.red)) } : null,
    clearRed: inOrder(own.filter((unit) => unit.red)),
  };
}
