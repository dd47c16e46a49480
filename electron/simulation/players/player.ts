import type { BattleCommand } from '#shared/battle/commands';
import type { Level } from '#shared/battle/computer';
import type { Battle } from '#shared/battle/model';
import { unitName, type Side } from '#shared/battle/terms';
import type { Answers, Ask } from '#shared/game/asks';
import { run } from '../../engine/run';
import { checkPlace } from '../../rules/battle/deployment';
import { checkForce } from '../../rules/battle/forces';
import { battleRules } from '../../rules/battle/rules';
import { recruit } from '../../rules/battle/set-up';
import { onTable } from '../../rules/battle/units';
import { bestOption, knownOptions } from './choices';
import { placeFor } from './deployment';
import { luckOf, oneOf } from './luck';
import { Skirmish } from './model/skirmish';
import { nextRecruit } from './muster';
import { ordersFrom, PASSING, type Order } from './orders';
import { allPlans, standingPlans } from './quick/plans';
import { addTurns } from './quick/turning';
import { randomOrder } from './random';
import { reasonFor } from './reasons';
import { shortlist } from './shortlist';
import { searched, strongOrder } from './strong/search';

export interface Decision {
  command: BattleCommand;
  /** One short line, fit for the TV. */
  why: string;
}

const QUICK_PLACES = 24;

function orderFor(skirmish: Skirmish, level: Level, seed: number): Order {
  if (level === 'strong') return strongOrder(skirmish, seed);
  const luck = luckOf(seed);
  if (level === 'random') return randomOrder(skirmish, luck);
  const look = { places: QUICK_PLACES, every: false, luck };
  const plans = level === 'static' ? standingPlans(skirmish, false) : allPlans(skirmish, look);
  if (level === 'quick') addTurns(skirmish, plans);
  return ordersFrom(skirmish, plans, look, () => true).next().value ?? PASSING;
}

const atActionOf = (battle: Battle, side: Side): Skirmish =>
  new Skirmish(battle.side === side && battle.phase === 'action' ? battle : { ...battle, side, phase: 'action' }, side);

/** `decide` without the words, for simulations. */
export const actionFor = (battle: Battle, side: Side, level: Level, seed: number): BattleCommand =>
  orderFor(atActionOf(battle, side), level, seed).command;

/** The side's action for this turn. */
export function decide(battle: Battle, side: Side, level: Level, seed: number): Decision {
  const skirmish = atActionOf(battle, side);
  const { plan, command } = orderFor(skirmish, level, seed);
  return { command, why: reasonFor(skirmish, plan) };
}

/** The best few distinct actions, best first, as `strong` ranks them. */
export function suggest(battle: Battle, side: Side, most: number): Decision[] {
  const skirmish = atActionOf(battle, side);
  return searched(skirmish, shortlist(skirmish, 3 * most, 1, luckOf(battle.turn)), battle.turn, most)
    .slice(0, most)
    .map(({ plan, command }) => ({ command, why: reasonFor(skirmish, plan) }));
}

/**
 * The commands, in order, that give the side a full force, deployed. Units that already stand in a legal place stay
 * there. `begin` is not among them.
 */
export function setUp(battle: Battle, side: Side, level: Level, seed: number): Decision[] {
  const luck = luckOf(seed);
  const decisions: Decision[] = [];
  let after = battle;
  const take = (command: BattleCommand, why: string): boolean => {
    if (battleRules.check(after, command).length > 0) return false;
    decisions.push({ command, why });
    after = run(battleRules, after, command, () => ({})).state;
    return true;
  };

  const { fixed } = battle.scenario.sides[side];
  if (fixed && checkForce(battle, side).length > 0) take({ do: 'take-ready-force', side }, 'The scenario’s own force');
  // A fixed force may be posted outside its zone.
  const faults = fixed ? ['impassable', 'off-table'] : ['impassable', 'off-table', 'out-of-zone'];
  for (const unit of onTable(after, side)) {
    const misplaced = checkPlace(after, unit, unit.at).some(({ code }) => faults.includes(code));
    const at = misplaced && placeFor(after, unit, level, luck);
    if (at) take({ do: 'deploy', unit: unit.id, at }, unit.hidden ? 'Deploys' : `Deploys ${unitName(unit)}`);
  }
  for (;;) {
    const profile = nextRecruit(after, side, level, luck);
    const at = profile && placeFor(after, recruit(after, side, profile, [0, 0, 0]), level, luck);
    const added =
      profile && take({ do: 'add-unit', side, profile: profile.name, ...(at && { at }) }, `Fields ${profile.name}`);
    if (!added) return decisions;
  }
}

/** The answer to a choice that falls to the side. `battle` is the state at that ask. */
export function choose(battle: Battle, side: Side, ask: Ask, level: Level, seed: number): Answers {
  if (ask.kind !== 'choice') return {};
  const skirmish = new Skirmish(battle, side);
  const option = level === 'random' ? oneOf(knownOptions(skirmish, ask), luckOf(seed)) : bestOption(skirmish, ask);
  return option ? { [ask.key]: option.id } : {};
}
