// The rules in brief, for looking ahead. Nothing that happens here is ever played: the real rules check what is chosen.
import type { CardEvent, Outcome } from '#shared/battle/model';
import { CRIPPLED_ATTACK, DESTROYED_AT, SUPPORT_BONUS } from '#shared/battle/terms';
import { DECK, type Card } from '#shared/cards';
import { kept } from '#shared/dice';
import { oneOf, rollOf, type Luck } from '../luck';
import { bestVictim } from '../quick/effects';
import type { Army } from './army';
import { inflict, namedBy, type Mechanical } from './effects';
import type { Fighter } from './fighter';
import type { Plan, PlanOf } from './plan';
import type { Skirmish } from './skirmish';

function favour(skirmish: Skirmish, points: number): void {
  skirmish.fortune += skirmish.acting === skirmish.own ? points : -points;
}

function attack(skirmish: Skirmish, { fighter, target, support }: PlanOf<'attack'>, luck: Luck): void {
  const { profile } = fighter.troop;
  const { dice, keep } = fighter.crippled ? CRIPPLED_ATTACK : profile.attack[target.troop.profile.type];
  const faces = [rollOf(dice[0], luck), rollOf(dice[1], luck)] as const;
  target.temporary += Math.max(0, kept(keep, faces) + SUPPORT_BONUS * support.length - skirmish.coverAt(target.spot));
  favour(skirmish, (faces[0] + faces[1] - (dice[0] + dice[1] + 2) / 2) * (keep === 'A' ? 1 : 0.5));
  fighter.yellow = true;
  for (const supporter of support) supporter.yellow = true;
  const { doubles } = profile;
  if (faces[0] !== faces[1] || fighter.crippled || !doubles || doubles.kind === 'note') return;
  const named = namedBy(skirmish, doubles, fighter, target);
  const chosen = 'types' in doubles.whom ? bestVictim(skirmish, doubles, named) : null;
  inflict(doubles, 'types' in doubles.whom ? (chosen ? [chosen.fighter] : []) : named, luck);
}

function act(skirmish: Skirmish, plan: Plan, luck: Luck): void {
  const { acting } = skirmish;
  if (plan.kind === 'attack') attack(skirmish, plan, luck);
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

function recover(skirmish: Skirmish, luck: Luck): void {
  const army = skirmish.acting;
  for (const fighter of army.fighters) {
    if (fighter.temporary > 0) {
      const die = fighter.troop.profile.recovery;
      const face = rollOf(die, luck);
      favour(skirmish, (face - (die + 1) / 2) * Math.min(1, fighter.temporary / die));
      fighter.permanent += Math.max(0, fighter.temporary - face);
      fighter.temporary = 0;
    }
    if (fighter.permanent < DESTROYED_AT) continue;
    army.remove(fighter);
    army.lost++;
  }
}

function resolveCard(skirmish: Skirmish, card: Card, luck: Luck): void {
  const choices: { effect: Mechanical; fighter: Fighter; worth: number }[] = [];
  const consider = (event: CardEvent | null, self: Fighter | null): void => {
    if (!event || event.effect.kind === 'note' || !event.cards.includes(card)) return;
    const best = bestVictim(skirmish, event.effect, namedBy(skirmish, event.effect, self, null));
    if (best) choices.push({ effect: event.effect, fighter: best.fighter, worth: best.worth });
  };
  for (const event of skirmish.battle.scenario.events) consider(event, null);
  for (const fighter of skirmish.acting.fighters) consider(fighter.troop.profile.event, fighter);
  for (const fighter of skirmish.waiting.fighters) consider(fighter.troop.profile.event, fighter);
  if (choices.length === 0) return;
  const chosen = choices.reduce((best, choice) => (choice.worth > best.worth ? choice : best));
  inflict(chosen.effect, [chosen.fighter], luck);
}

function hasWon(skirmish: Skirmish, army: Army, atLimit: boolean): boolean {
  const { needs } = army;
  const { lost } = skirmish.other(army);
  if (lost >= needs.kills || army.exited >= needs.exit) return true;
  if (lost + skirmish.lattice.survey.objectives.length >= needs.points && lost + skirmish.heldBy(army) >= needs.points)
    return true;
  return atLimit && (army.fighters.length >= needs.survive || skirmish.heldBy(army) >= needs.hold);
}

function outcomeOf(skirmish: Skirmish, atLimit: boolean): Outcome | null {
  const { own, enemy } = skirmish;
  const ours = hasWon(skirmish, own, atLimit);
  const theirs = hasWon(skirmish, enemy, atLimit);
  if (ours || theirs) return ours && theirs ? 'draw' : ours ? own.side : enemy.side;
  const blue = own.side === 'blue' ? own : enemy;
  const cutOff = skirmish.battle.options.redWinsWhenBlueCannot && blue.exits.length > 0 && !blue.canExit;
  if (cutOff && Math.min(blue.needs.kills, blue.needs.points, blue.needs.hold, blue.needs.survive) === Infinity)
    return 'red';
  return atLimit ? 'draw' : null;
}

/** Plays the action, the recovery and the other side's card. Gives the outcome, if that ends the battle. */
export function rehearse(skirmish: Skirmish, plan: Plan, luck: Luck): Outcome | null {
  // Drawn first, so that plans that are compared on the same luck meet the same card.
  const card = oneOf(DECK, luck);
  const { acting, waiting } = skirmish;
  const mending = luck();
  act(skirmish, plan, luck);
  const moved = plan.kind === 'move' || plan.kind === 'leave' ? outcomeOf(skirmish, false) : null;
  if (moved) return moved;
  const { lost } = acting;
  let rolls = 0;
  recover(skirmish, () => (rolls++ === 0 ? mending : luck()));
  const atLimit = skirmish.turn >= skirmish.lastTurn;
  const outcome = acting.lost > lost ? outcomeOf(skirmish, false) : null;
  if (outcome ?? atLimit) return outcome ?? outcomeOf(skirmish, true);
  skirmish.acting = waiting;
  skirmish.waiting = acting;
  skirmish.turn++;
  if (card) resolveCard(skirmish, card, luck);
  return null;
}
