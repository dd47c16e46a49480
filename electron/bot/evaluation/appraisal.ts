import type { Army } from '../model/army';
import { NOBODY, type Fighter } from '../model/fighter';
import type { SearchState } from '../model/search-state';
import { movesOut, runWorth } from './errands';
import type { Style } from './style';

/** An action that wins on the spot outscores any other. */
export const VICTORY = 1000;

/** What the next step is worth, to a side that is so many steps from victory. */
export function stepWorth(style: Style, toGo: number): number {
  if (toGo === Infinity) return 0;
  return toGo <= 1 ? style.win : style.win * Math.max(0.05, style.closing ** (toGo - 1));
}

function prizeFor(style: Style, army: Army, prey: Army): number {
  const kills = prey.lost + prey.doomed;
  const standing = prey.fighters.length - prey.doomed;
  const toStop = (spare: number): number => (spare > -1 ? spare + 1 : Infinity);
  const toGo = Math.min(
    army.needs.kills - kills,
    army.needs.points - kills - army.held,
    toStop(standing + prey.exited - prey.needs.exit),
    toStop(standing - prey.needs.survive),
    toStop(standing - prey.needs.hold),
  );
  return style.kill + stepWorth(style, toGo);
}

/** What one objective is worth to an army that holds so many others. */
export function objectiveWorth(search: SearchState, army: Army, others: number): number {
  const { style } = search.acting;
  const prey = search.other(army);
  const asPoint = stepWorth(style, army.needs.points - prey.lost - prey.doomed - others);
  if (army.needs.hold === Infinity) return asPoint;
  const turnsLeft = Math.max(0, search.lastTurn - search.turn);
  const toGo = army.needs.hold - others;
  return Math.max(asPoint, (toGo > 0 ? style.win : style.win / 4) * (style.early + 4 / (1 + turnsLeft / 2)));
}

/** What an attack with so much support is worth, beyond the damage that the target already has. */
export function attackWorth(search: SearchState, primary: Fighter, target: Fighter, added: number): number {
  const { style, prize, needs } = search.acting;
  const harm = primary.harmTo(target);
  const worth =
    harm.worth(target.permanent, target.temporary + added, style, prize) - target.toll + style.tempo * harm.tempo;
  const urgency = target.army.canExit ? 1 + style.alarm / (1 + movesOut(target)) : 1;
  return urgency * (needs.kills === Infinity && needs.points === Infinity ? style.idleFire * worth : worth);
}

/** Works out the figures that every kind of action is scored with, for the side whose turn it is. */
export function appraise(search: SearchState): void {
  const { acting, waiting } = search;
  const { style } = acting;
  for (const army of [acting, waiting]) {
    army.held = search.heldBy(army);
    army.doomed = 0;
    for (const fighter of army.fighters) {
      fighter.doom = fighter.troop.pending.destroys(fighter.permanent, fighter.temporary);
      army.doomed += fighter.doom;
    }
  }
  acting.prize = prizeFor(style, acting, waiting);
  waiting.prize = prizeFor(style, waiting, acting);
  for (const target of waiting.fighters) {
    target.toll = target.troop.pending.worth(target.permanent, target.temporary, style, acting.prize);
    target.gunners = NOBODY;
  }
  for (const fighter of acting.fighters) {
    let shot = -1;
    for (const target of waiting.fighters) {
      if (!search.canFire(fighter, target)) continue;
      target.gunners = [...target.gunners, fighter];
      shot = Math.max(shot, 0, attackWorth(search, fighter, target, -search.coverAt(target.spot)));
    }
    const running = style.rested * runWorth(search, fighter);
    fighter.readiness =
      (1 - fighter.doom) * (style.ready + running + (shot < 0 ? 0 : style.aiming + style.shot * shot));
  }
}
