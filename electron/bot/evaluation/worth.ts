import type { SimArmy } from '../model/sim-army';
import { NO_UNITS, type SimUnit } from '../model/sim-unit';
import type { SearchState } from '../model/search-state';
import { movesOut, runWorth } from './destinations';
import type { Weights } from './weights';

/** An action that wins on the spot outscores any other. */
export const VICTORY = 1000;

/** What the next step is worth, to a side that is so many steps from victory. */
export function stepWorth(weights: Weights, toGo: number): number {
  if (toGo === Infinity) return 0;
  return toGo <= 1 ? weights.win : weights.win * Math.max(0.05, weights.closing ** (toGo - 1));
}

function killWorthFor(weights: Weights, army: SimArmy, opponent: SimArmy): number {
  const kills = opponent.lost + opponent.expectedLosses;
  const standing = opponent.units.length - opponent.expectedLosses;
  const toStop = (spare: number): number => (spare > -1 ? spare + 1 : Infinity);
  const toGo = Math.min(
    army.needs.kills - kills,
    army.needs.points - kills - army.held,
    toStop(standing + opponent.exited - opponent.needs.exit),
    toStop(standing - opponent.needs.survive),
    toStop(standing - opponent.needs.hold),
  );
  return weights.kill + stepWorth(weights, toGo);
}

/** What one objective is worth to an army that holds so many others. */
export function objectiveWorth(search: SearchState, army: SimArmy, others: number): number {
  const { weights } = search.acting;
  const opponent = search.other(army);
  const asPoint = stepWorth(weights, army.needs.points - opponent.lost - opponent.expectedLosses - others);
  if (army.needs.hold === Infinity) return asPoint;
  const turnsLeft = Math.max(0, search.lastTurn - search.turn);
  const toGo = army.needs.hold - others;
  return Math.max(asPoint, (toGo > 0 ? weights.win : weights.win / 4) * (weights.early + 4 / (1 + turnsLeft / 2)));
}

/** What an attack with so much support is worth, beyond the damage that the target already has. */
export function attackWorth(search: SearchState, primary: SimUnit, target: SimUnit, added: number): number {
  const { weights, killWorth, needs } = search.acting;
  const odds = primary.oddsAgainst(target);
  const worth =
    odds.worth(target.permanent, target.temporary + added, weights, killWorth) -
    target.damageWorth +
    weights.tempo * odds.tempo;
  const urgency = target.army.canExit ? 1 + weights.alarm / (1 + movesOut(target)) : 1;
  return urgency * (needs.kills === Infinity && needs.points === Infinity ? weights.needlessFire * worth : worth);
}

/** Works out the figures that every kind of action is scored with, for the side whose turn it is. */
export function prepareScores(search: SearchState): void {
  const { acting, waiting } = search;
  const { weights } = acting;
  for (const army of [acting, waiting]) {
    army.held = search.heldBy(army);
    army.expectedLosses = 0;
    for (const unit of army.units) {
      unit.deathChance = unit.troop.recoveryOdds.destroys(unit.permanent, unit.temporary);
      army.expectedLosses += unit.deathChance;
    }
  }
  acting.killWorth = killWorthFor(weights, acting, waiting);
  waiting.killWorth = killWorthFor(weights, waiting, acting);
  for (const target of waiting.units) {
    target.damageWorth = target.troop.recoveryOdds.worth(target.permanent, target.temporary, weights, acting.killWorth);
    target.shooters = NO_UNITS;
  }
  for (const unit of acting.units) {
    let shot = -1;
    for (const target of waiting.units) {
      if (!search.canFire(unit, target)) continue;
      target.shooters = [...target.shooters, unit];
      shot = Math.max(shot, 0, attackWorth(search, unit, target, -search.coverAt(target.spot)));
    }
    const running = weights.rested * runWorth(search, unit);
    unit.readiness =
      (1 - unit.deathChance) * (weights.ready + running + (shot < 0 ? 0 : weights.aiming + weights.shot * shot));
  }
}
