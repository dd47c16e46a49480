// A turn, played in place for looking ahead. The sums, the effects and the judging of victory are the rules' own, and
// side-by-side.test.ts holds the rest to them. Nothing that happens here is ever played.
import { isChosen } from '#shared/battle/effects';
import type { CardEvent, Outcome, UnitEffect } from '#shared/battle/model';
import { actsAgain, bonusFor, damageFrom, destroys, lastingAfter, weaponOf } from '#shared/battle/rule-numbers';
import type { Card } from '#shared/cards';
import { canAffect } from '../../games/battle/rules/effect-outcomes';
import { Traps } from '../evaluation/dangers';
import { bestVictim, fallOf } from '../evaluation/effects';
import { inflict, withinReach } from './effects';
import type { Plan, PlanOf } from './plan';
import type { SearchState } from './search-state';
import type { SimUnit } from './sim-unit';
import type { TurnDice } from './turn-dice';

function addLuck(search: SearchState, points: number): void {
  search.luck += search.acting === search.own ? points : -points;
}

function attack(search: SearchState, { unit, target, support }: PlanOf<'attack'>, dice: TurnDice): void {
  const { numbers } = search;
  const { dice: pair, doubles } = weaponOf(numbers, unit.profile, target.profile.type, unit.crippled);
  const [first, second] = pair.dice;
  const faces = [dice.roll(first), dice.roll(second)] as const;
  const strike = { dice: pair, bonus: bonusFor(numbers, support.length), cover: search.coverAt(target.spot) };
  target.temporary += damageFrom(strike, faces);
  addLuck(search, (faces[0] + faces[1] - (first + second + 2) / 2) * (pair.keep === 'A' ? 1 : 0.5));
  unit.yellow = true;
  for (const supporter of support) supporter.yellow = true;
  if (faces[0] !== faces[1] || !doubles || doubles.kind === 'note') return;
  const reached = withinReach(search, doubles, unit, target);
  const chosen = 'types' in doubles.whom ? bestVictim(search, doubles, reached) : null;
  inflict(doubles, chosen ? [chosen.unit] : reached, dice);
}

function springTraps(search: SearchState, { unit, to }: PlanOf<'move' | 'leave'>, dice: TurnDice): void {
  for (const { hazard } of Traps.before(search, unit)?.onTheWayTo(to) ?? []) {
    for (const effect of hazard.effects) inflict(effect, canAffect(effect, unit) ? [unit] : [], dice);
  }
}

/** Of the known rules that fire as this turn begins, the effects that need no choice. */
function fireTurnRules(search: SearchState, dice: TurnDice): void {
  for (const { when, effects, spent } of search.battle.specialRules ?? []) {
    if (spent || when.is !== 'turn' || when.turn !== search.turn) continue;
    for (const effect of effects) {
      if (!('whom' in effect) || isChosen(effect.whom)) continue;
      inflict(effect, withinReach(search, effect, null, null), dice);
    }
  }
}

function act(search: SearchState, plan: Plan, dice: TurnDice): void {
  const { acting } = search;
  switch (plan.kind) {
    case 'attack':
      attack(search, plan, dice);
      return;
    case 'move':
      springTraps(search, plan, dice);
      plan.unit.spot = plan.to;
      plan.unit.yellow = true;
      return;
    case 'turn':
      plan.unit.yellow = true;
      return;
    case 'leave':
      acting.remove(plan.unit);
      acting.exited++;
      return;
    case 'clear-yellow':
      for (const unit of acting.units) unit.yellow = false;
      return;
    case 'clear-red':
      plan.unit.red = false;
      return;
    case 'pass':
  }
}

/** Gives whether it changed anything. */
function recover(search: SearchState, dice: TurnDice): boolean {
  const army = search.acting;
  let changed = false;
  for (const unit of army.units) {
    if (unit.temporary > 0) {
      const die = unit.profile.recovery;
      const face = dice.recover(die);
      addLuck(search, (face - (die + 1) / 2) * Math.min(1, unit.temporary / die));
      unit.permanent += lastingAfter(unit.temporary, face);
      unit.temporary = 0;
      changed = true;
    }
    if (!destroys(search.numbers, unit.permanent)) continue;
    army.remove(unit);
    army.lost++;
    changed = true;
  }
  return changed;
}

/** Resolves the best of the card's events for the side that drew it. Gives whether that changed anything. */
function resolveCard(search: SearchState, card: Card, dice: TurnDice): boolean {
  const choices: { worth: number; falls: { effect: UnitEffect; units: readonly SimUnit[] } | null }[] = [];
  const consider = (event: CardEvent | null, self: SimUnit | null): void => {
    if (!event?.cards.includes(card)) return;
    const { effect } = event;
    if (effect.kind === 'note') {
      choices.push({ worth: 0, falls: null });
      return;
    }
    const best = fallOf(search, effect, withinReach(search, effect, self, null));
    if (best) choices.push({ worth: best.worth, falls: { effect, units: best.units } });
  };
  for (const event of search.battle.rules.events) consider(event, null);
  for (const unit of search.acting.units) consider(unit.profile.event, unit);
  for (const unit of search.waiting.units) consider(unit.profile.event, unit);
  if (choices.length === 0) return false;
  const { falls } = choices.reduce((best, choice) => (choice.worth > best.worth ? choice : best));
  if (falls) inflict(falls.effect, falls.units, dice);
  return falls !== null;
}

/**
 * Plays the action and, if it is the turn's last, the recovery and the other side's card. Gives the outcome, if that
 * ends the battle.
 */
export function simulateTurn(search: SearchState, plan: Plan, dice: TurnDice): Outcome | null {
  const { acting, waiting, turn } = search;
  act(search, plan, dice);
  let outcome = search.outcome();
  if (outcome || actsAgain(search.numbers, ++search.acted, plan.kind === 'pass')) return outcome;
  search.acted = 0;
  const isLast = turn >= search.lastTurn;
  if (recover(search, dice) || isLast) outcome = search.outcome(isLast ? turn : undefined);
  if (outcome) return outcome;
  search.acting = waiting;
  search.waiting = acting;
  search.turn++;
  if (search.hazards) fireTurnRules(search, dice);
  const card = search.deck.draw(dice.cut);
  return card && resolveCard(search, card, dice) ? search.outcome() : null;
}
