// The rules in brief, for looking ahead. Nothing that happens here is ever played: the real rules check what is chosen.
import type { CardEvent, Outcome } from '#shared/battle/model';
import { CRIPPLED_ATTACK, DESTROYED_AT, SUPPORT_BONUS } from '#shared/battle/terms';
import { DECK, type Card } from '#shared/cards';
import { kept } from '#shared/dice';
import { oneOf, rollOf, type Rng } from '../rng';
import { bestVictim } from '../evaluation/effects';
import type { SimArmy } from './sim-army';
import { inflict, namedBy, type Mechanical } from './effects';
import type { SimUnit } from './sim-unit';
import type { Plan, PlanOf } from './plan';
import type { SearchState } from './search-state';

function addLuck(search: SearchState, points: number): void {
  search.luck += search.acting === search.own ? points : -points;
}

function attack(search: SearchState, { unit, target, support }: PlanOf<'attack'>, rng: Rng): void {
  const { profile } = unit.troop;
  const { dice, keep } = unit.crippled ? CRIPPLED_ATTACK : profile.attack[target.troop.profile.type];
  const faces = [rollOf(dice[0], rng), rollOf(dice[1], rng)] as const;
  target.temporary += Math.max(0, kept(keep, faces) + SUPPORT_BONUS * support.length - search.coverAt(target.spot));
  addLuck(search, (faces[0] + faces[1] - (dice[0] + dice[1] + 2) / 2) * (keep === 'A' ? 1 : 0.5));
  unit.yellow = true;
  for (const supporter of support) supporter.yellow = true;
  const { doubles } = profile;
  if (faces[0] !== faces[1] || unit.crippled || !doubles || doubles.kind === 'note') return;
  const named = namedBy(search, doubles, unit, target);
  const chosen = 'types' in doubles.whom ? bestVictim(search, doubles, named) : null;
  inflict(doubles, 'types' in doubles.whom ? (chosen ? [chosen.unit] : []) : named, rng);
}

function act(search: SearchState, plan: Plan, rng: Rng): void {
  const { acting } = search;
  if (plan.kind === 'attack') attack(search, plan, rng);
  else if (plan.kind === 'clear-yellow') for (const unit of acting.units) unit.yellow = false;
  else if (plan.kind === 'clear-red') plan.unit.red = false;
  else if (plan.kind === 'turn') plan.unit.yellow = true;
  else if (plan.kind === 'move') {
    plan.unit.spot = plan.to;
    plan.unit.yellow = true;
  } else if (plan.kind === 'leave') {
    acting.remove(plan.unit);
    acting.exited++;
  }
}

function recover(search: SearchState, rng: Rng): void {
  const army = search.acting;
  for (const unit of army.units) {
    if (unit.temporary > 0) {
      const die = unit.troop.profile.recovery;
      const face = rollOf(die, rng);
      addLuck(search, (face - (die + 1) / 2) * Math.min(1, unit.temporary / die));
      unit.permanent += Math.max(0, unit.temporary - face);
      unit.temporary = 0;
    }
    if (unit.permanent < DESTROYED_AT) continue;
    army.remove(unit);
    army.lost++;
  }
}

function resolveCard(search: SearchState, card: Card, rng: Rng): void {
  const choices: { effect: Mechanical; unit: SimUnit; worth: number }[] = [];
  const consider = (event: CardEvent | null, self: SimUnit | null): void => {
    if (!event || event.effect.kind === 'note' || !event.cards.includes(card)) return;
    const best = bestVictim(search, event.effect, namedBy(search, event.effect, self, null));
    if (best) choices.push({ effect: event.effect, unit: best.unit, worth: best.worth });
  };
  for (const event of search.battle.rules.events) consider(event, null);
  for (const unit of search.acting.units) consider(unit.troop.profile.event, unit);
  for (const unit of search.waiting.units) consider(unit.troop.profile.event, unit);
  if (choices.length === 0) return;
  const chosen = choices.reduce((best, choice) => (choice.worth > best.worth ? choice : best));
  inflict(chosen.effect, [chosen.unit], rng);
}

function hasWon(search: SearchState, army: SimArmy, atLimit: boolean): boolean {
  const { needs } = army;
  const { lost } = search.other(army);
  if (lost >= needs.kills || army.exited >= needs.exit) return true;
  if (
    lost + search.navGrid.terrainIndex.objectives.length >= needs.points &&
    lost + search.heldBy(army) >= needs.points
  )
    return true;
  return atLimit && (army.units.length >= needs.survive || search.heldBy(army) >= needs.hold);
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
