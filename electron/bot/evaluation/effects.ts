import { canAffect, type Mechanical } from '../model/effects';
import type { Fighter } from '../model/fighter';
import { moraleFails } from '../model/harm';
import type { SearchState } from '../model/search-state';

/** How much worse off the effect leaves the unit. */
function hurtBy(search: SearchState, effect: Mechanical, fighter: Fighter): number {
  const { style } = search.acting;
  const { permanent, temporary, troop } = fighter;
  const prize = style.kill + style.win / 4;
  const change = (lasting: number, passing: number): number =>
    troop.pending.worth(Math.max(0, permanent + lasting), temporary + passing, style, prize) -
    troop.pending.worth(permanent, temporary, style, prize);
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
  if (effect.kind === 'morale') return moraleFails(fighter.damage) * overDie(6, (face) => change(0, face));
  const hasShot = search.other(search.armyOf(fighter)).fighters.some((target) => search.canFire(fighter, target));
  const use = (hasShot ? 2 : 0.7) * (fighter.crippled ? 0.5 : 1);
  if (effect.kind === 'ready') return -use * (fighter.red ? 1.5 : 1);
  return effect.kind === 'red token' ? use * (fighter.yellow ? 1 : 1.5) : fighter.red ? use / 4 : use;
}

/** What it is worth to the side whose turn it is for the effect to fall on the unit. */
export const effectWorth = (search: SearchState, effect: Mechanical, fighter: Fighter): number =>
  (fighter.army === search.acting ? -1 : 1) * hurtBy(search, effect, fighter);

/** The unit that the side whose turn it is would choose; null if the effect can affect none. */
export function bestVictim(
  search: SearchState,
  effect: Mechanical,
  named: readonly Fighter[],
): { fighter: Fighter; worth: number } | null {
  let best = null;
  for (const fighter of named) {
    if (!canAffect(effect, fighter)) continue;
    const worth = effectWorth(search, effect, fighter);
    if (!best || worth > best.worth) best = { fighter, worth };
  }
  return best;
}
