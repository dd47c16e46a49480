import { canAffect, type Mechanical } from '../model/effects';
import type { SimUnit } from '../model/sim-unit';
import { moraleFails } from '../model/damage-odds';
import type { SearchState } from '../model/search-state';

/** How much worse off the effect leaves the unit. */
function hurtBy(search: SearchState, effect: Mechanical, unit: SimUnit): number {
  const { weights } = search.acting;
  const { permanent, temporary, troop } = unit;
  const killWorth = weights.kill + weights.win / 4;
  const change = (lasting: number, passing: number): number =>
    troop.recoveryOdds.worth(Math.max(0, permanent + lasting), temporary + passing, weights, killWorth) -
    troop.recoveryOdds.worth(permanent, temporary, weights, killWorth);
  const overDie = (die: number, hurt: (face: number) => number): number => {
    let sum = 0;
    for (let face = 1; face <= die; face++) sum += hurt(face);
    return sum / die;
  };
  if ('amount' in effect) {
    const { kind, amount } = effect;
    const hurt = (size: number): number =>
      kind === 'damage' ? change(0, size) : change(kind === 'pierce' ? size : -size, 0);
    return typeof amount === 'number' ? hurt(amount) : overDie(amount.die, hurt);
  }
  if (effect.kind === 'morale') return moraleFails(unit.damage) * overDie(6, (face) => change(0, face));
  const hasShot = search.other(search.armyOf(unit)).units.some((target) => search.canFire(unit, target));
  const use = (hasShot ? 2 : 0.7) * (unit.crippled ? 0.5 : 1);
  if (effect.kind === 'ready') return -use * (unit.red ? 1.5 : 1);
  return effect.kind === 'red token' ? use * (unit.yellow ? 1 : 1.5) : unit.red ? use / 4 : use;
}

/** What it is worth to the side whose turn it is for the effect to fall on the unit. */
export const effectWorth = (search: SearchState, effect: Mechanical, unit: SimUnit): number =>
  (unit.army === search.acting ? -1 : 1) * hurtBy(search, effect, unit);

/** The unit that the side whose turn it is would choose; null if the effect can affect none. */
export function bestVictim(
  search: SearchState,
  effect: Mechanical,
  named: readonly SimUnit[],
): { unit: SimUnit; worth: number } | null {
  let best = null;
  for (const unit of named) {
    if (!canAffect(effect, unit)) continue;
    const worth = effectWorth(search, effect, unit);
    if (!best || worth > best.worth) best = { unit, worth };
  }
  return best;
}
