// The rules in brief, for looking ahead. Nothing that happens here is ever played: the real rules check what is chosen.
import type { CardEvent, Outcome } from '#shared/battle/model';
import { CRIPPLED_ATTACK, DESTROYED_AT, SUPPORT_BONUS } from '#shared/battle/terms';
import { DECK, type Card } from '#shared/cards';
import { kept } from '#shared/dice';
import { oneOf, rollOf, type Rng } from '../rng';
import { bestVictim } from '../evaluation/effects';
import type { Army } from './army';
import { inflict, namedBy, type Mechanical } from './effects';
import type { Fighter } from './fighter';
import type { Plan, PlanOf } from './plan';
import type { SearchState } from './search-state';

function favour(search: SearchState, points: number): void {
  search.fortune += search.acting === search.own ? points : -points;
}

function attack(search: SearchState, { fighter, target, support }: PlanOf<'attack'>, rng: Rng): void {
  const { profile } = fighter.troop;
  const { dice, keep } = fighter.crippled ? CRIPPLED_ATTACK : profile.attack[target.troop.profile.type];
  const faces = [rollOf(dice[0], rng), rollOf(dice[1], rng)] as const;
  target.temporary += Math.max(0, kept(keep, faces) + SUPPORT_BONUS * support.length - search.coverAt(target.spot));
  favour(search, (faces[0] + faces[1] - (dice[0] + dice[1] + 2) / 2) * (keep === 'A' ? 1 : 0.5));
  fighter.yellow = true;
  for (const supporter of support) supporter.yellow = true;
  const { doubles } = profile;
  if (faces[0] !== faces[1] || fighter.crippled || !doubles || doubles.kind === 'note') return;
  const named = namedBy(search, doubles, fighter, target);
  const chosen = 'types' in doubles.whom ? bestVictim(search, doubles, named) : null;
  inflict(doubles, 'types' in doubles.whom ? (chosen ? [chosen.fighter] : []) : named, rng);
}

function act(search: SearchState, plan: Plan, rng: Rng): void {
  const { acting } = search;
  if (plan.kind === 'attack') attack(search, plan, rng);
  else if (plan.kind === 'clear-yellow') for (const fighter of acting.fighters) fighter.yellow = false;
  else if (plan.kind === 'clear-red') plan.fighter.red = false;
  else if (plan.kind === 'turn') plan.fighter.yellow = true;
  else if (plan.kind === 'move') {
    plan.fighter.spot = plan.to;
    plan.fighter.yellow = true;
  } else if (plan.kind === 'leave') {
    acting.remove(plan.fighter);
    acting.exited++;
  }
}

function recover(search: SearchState, rng: Rng): void {
  const army = search.acting;
  for (const fighter of army.fighters) {
    if (fighter.temporary > 0) {
      const die = fighter.troop.profile.recovery;
      const face = rollOf(die, rng);
      favour(search, (face - (die + 1) / 2) * Math.min(1, fighter.temporary / die));
      fighter.permanent += Math.max(0, fighter.temporary - face);
      fighter.temporary = 0;
    }
    if (fighter.permanent < DESTROYED_AT) continue;
    army.remove(fighter);
    army.lost++;
  }
}

function resolveCard(search: SearchState, card: Card, rng: Rng): void {
  const choices: { effect: Mechanical; fighter: Fighter; worth: number }[] = [];
  const consider = (event: CardEvent | null, self: Fighter | null): void => {
    if (!event || event.effect.kind === 'note' || !event.cards.includes(card)) return;
    const best = bestVictim(search, event.effect, namedBy(search, event.effect, self, null));
    if (best) choices.push({ effect: event.effect, fighter: best.fighter, worth: best.worth });
  };
  for (const event of search.battle.rules.events) consider(event, null);
  for (const fighter of search.acting.fighters) consider(fighter.troop.profile.event, fighter);
  for (const fighter of search.waiting.fighters) consider(fighter.troop.profile.event, fighter);
  if (choices.length === 0) return;
  const chosen = choices.reduce((best, choice) => (choice.worth > best.worth ? choice : best));
  inflict(chosen.effect, [chosen.fighter], rng);
}

function hasWon(search: SearchState, army: Army, atLimit: boolean): boolean {
  const { needs } = army;
  const { lost } = search.other(army);
  if (lost >= needs.kills || army.exited >= needs.exit) return true;
  if (
    lost + search.navGrid.terrainIndex.objectives.length >= needs.points &&
    lost + search.heldBy(army) >= needs.points
  )
    return true;
  return atLimit && (army.fighters.length >= needs.survive || search.heldBy(army) >= needs.hold);
}

function outcomeOf(search: SearchState, atLimit: boolean): Outcome | null {
  const { own, enemy } = search;
  const ours = hasWon(search, own, atLimit);
  const theirs = hasWon(search, enemy, atLimit);
  if (ours || theirs) return ours && theirs ? 'draw' : ours ? own.side : enemy.side;
  const blue = own.side === 'blue' ? own : enemy;
  const cutOff = search.battle.options.redWinsWhenBlueCannot && blue.exits.length > 0 && !blue.canExit;
  if (cutOff && Math.min(blue.needs.kills, blue.needs.points, blue.needs.hold, blue.needs.survive) === Infinity)
    return 'red';
  return atLimit ? 'draw' : null;
}

/** Plays the action, the recovery and the other side's card. Gives the outcome, if that ends the battle. */
export function simulateTurn(search: SearchState, plan: Plan, rng: Rng): Outcome | null {
  // Drawn first, so that plans that are compared on the same luck meet the same card.
  const card = oneOf(DECK, rng);
  const { acting, waiting } = search;
  const repairing = rng();
  act(search, plan, rng);
  const moved = plan.kind === 'move' || plan.kind === 'leave' ? outcomeOf(search, false) : null;
  if (moved) return moved;
  const { lost } = acting;
  let rolls = 0;
  recover(search, () => (rolls++ === 0 ? repairing : rng()));
  const atLimit = search.turn >= search.lastTurn;
  const outcome = acting.lost > lost ? outcomeOf(search, false) : null;
  if (outcome ?? atLimit) return outcome ?? outcomeOf(search, true);
  search.acting = waiting;
  search.waiting = acting;
  search.turn++;
  if (card) resolveCard(search, card, rng);
  return null;
}
