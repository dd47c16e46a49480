import type { BattleCommand } from '#shared/battle/commands';
import type { Level } from '#shared/battle/computer';
import type { Battle, Profile } from '#shared/battle/model';
import type { Side } from '#shared/battle/terms';
import { nextPlacing } from '#shared/battle/terrain/placing';
import type { Answers, Ask } from '#shared/game/asks';
import type { Pose } from '#shared/geometry/points';
import type { Style } from '#shared/lab/terms';
import { run } from '../engine/run';
import { checkPlace } from '../games/battle/rules/deployment';
import { checkForce, isShortHanded } from '../games/battle/rules/forces';
import { battleRules } from '../games/battle/rules/rules';
import { recruit } from '../games/battle/rules/set-up';
import { onTable } from '../games/battle/rules/units';
import { bestOption, knownOptions } from './choices';
import { placeFor } from './deployment';
import { afterOpening, doorsToFireThrough, openDoor } from './doors';
import { gentleOrder } from './gentle';
import { isFamiliar, judged } from './judgement/judged';
import { nextPiece } from './terrain-placing';
import { seededRng, oneOf, type Rng } from './rng';
import { SearchState } from './model/search-state';
import { recruitsFor } from './recruiting';
import { ordersFrom, PASSING, type Order } from './orders';
import { allPlans, quickEffort, standingPlans } from './evaluation/plans';
import { addTurns } from './evaluation/turning';
import { STYLE_WEIGHTS } from './evaluation/weights';
import { randomOrder } from './random';
import { reasonFor } from './reasons';
import { firstIdeas, shortlist } from './shortlist';
import { searched, strongOrder } from './search/search';

export interface Decision {
  /** The commands that open the doors in its way, which come first. */
  opening?: BattleCommand[];
  command: BattleCommand;
  /** One short line, fit for the TV. */
  why: string;
}

function orderFor(search: SearchState, level: Level, seed: number): Order {
  const rng = seededRng(seed);
  if (level === 'strong') {
    if (!isFamiliar(search)) return strongOrder(search, seed);
    return judged(search, orderFor(search, 'quick', seed), rng).next().value ?? PASSING;
  }
  if (level === 'gentle') return gentleOrder(search, rng);
  if (level === 'random') return randomOrder(search, rng);
  const effort = quickEffort(rng);
  const plans = level === 'static' ? standingPlans(search, false) : allPlans(search, effort);
  if (level === 'quick') addTurns(search, plans);
  return ordersFrom(search, plans, effort, () => true).next().value ?? PASSING;
}

const atActionOf = (battle: Battle, side: Side): SearchState =>
  new SearchState(
    battle.side === side && battle.phase === 'action' ? battle : { ...battle, side, phase: 'action', acted: 0 },
    side,
  );

/** The order, with the battle that it was planned on. A door is opened for a shot only if that shot is then taken. */
function planned(
  battle: Battle,
  side: Side,
  level: Level,
  seed: number,
  style: Style = 'usual',
): { search: SearchState; order: Order } {
  const search = atActionOf(battle, side);
  search.own.weights = STYLE_WEIGHTS[style];
  const opening = doorsToFireThrough(search).map(openDoor);
  if (opening.length > 0) {
    const opened = atActionOf(afterOpening(search.battle, opening), side);
    opened.own.weights = search.own.weights;
    // Trials leave every door as it is, so they cannot weigh opening one.
    const order = orderFor(opened, level === 'strong' ? 'quick' : level, seed);
    const isNeeded = order.plan.kind === 'attack' && battleRules.check(search.battle, order.command).length > 0;
    if (isNeeded) return { search: opened, order: { ...order, opening } };
  }
  return { search, order: orderFor(search, level, seed) };
}

const explained = (search: SearchState, { plan, ...commands }: Order): Decision => ({
  ...commands,
  why: reasonFor(search, plan),
});

/** `decide` without the words, for simulations. */
export const actionFor = (
  battle: Battle,
  side: Side,
  level: Level,
  seed: number,
  style?: Style,
): Omit<Decision, 'why'> => planned(battle, side, level, seed, style).order;

/** The side's action for this turn. */
export function decide(battle: Battle, side: Side, level: Level, seed: number): Decision {
  const { search, order } = planned(battle, side, level, seed);
  return explained(search, order);
}

/** The best few distinct actions, best first, as `strong` ranks them. */
export function suggest(battle: Battle, side: Side, most: number): Decision[] {
  const search = atActionOf(battle, side);
  const rng = seededRng(battle.turn);
  const orders = isFamiliar(search)
    ? firstIdeas(judged(search, orderFor(search, 'quick', battle.turn), rng), most)
    : searched(search, shortlist(search, 3 * most, 1, rng), battle.turn, most);
  return orders.slice(0, most).map((order) => explained(search, order));
}

/** The best troop that has room to join the fight, or else the best. Troops with one base have the same room. */
function nextRecruit(battle: Battle, side: Side, level: Level, rng: Rng): { profile?: Profile; at?: Pose } {
  const tried = new Map<string, { profile: Profile; at?: Pose }>();
  for (const profile of recruitsFor(battle, side, level, rng)) {
    const base = JSON.stringify(profile.base);
    if (tried.has(base)) continue;
    const place = placeFor(battle, recruit(battle, side, profile, [0, 0, 0]), level, rng);
    if (place && !place.shutIn) return { profile, at: place.at };
    tried.set(base, { profile, at: place?.at });
  }
  return [...tried.values()][0] ?? {};
}

/**
 * The commands, in order, that give the side a full force, deployed. Units that already stand in a legal place stay
 * there. `begin` is not among them. While the sides are placing terrain, it is just the side's next piece, if it is due.
 */
export function setUp(battle: Battle, side: Side, level: Level, seed: number): Decision[] {
  const rng = seededRng(seed);
  const placer = nextPlacing(battle)?.side;
  if (placer) return placer === side ? [nextPiece(battle, side, rng)] : [];
  const decisions: Decision[] = [];
  let after = battle;
  const take = (command: BattleCommand, why: string): boolean => {
    if (battleRules.check(after, command).length > 0) return false;
    decisions.push({ command, why });
    after = run(battleRules, after, command, () => ({})).state;
    return true;
  };

  const { fixed } = battle.rules.sides[side];
  if (fixed && checkForce(battle, side).length > 0) take({ do: 'take-ready-force', side }, 'The scenario’s own force');
  // A fixed force may be posted outside its zone.
  const faults = fixed ? ['impassable', 'off-table'] : ['impassable', 'off-table', 'out-of-zone'];
  for (const unit of onTable(after, side)) {
    const misplaced = checkPlace(after, unit, unit.at).some(({ code }) => faults.includes(code));
    const at = misplaced && placeFor(after, unit, level, rng)?.at;
    if (at) take({ do: 'deploy', unit: unit.id, at }, 'It could not start where it was');
  }
  // Filling the gaps from the roster would make a standing army's losses cost nothing.
  if (isShortHanded(after, side)) return decisions;
  for (;;) {
    const { profile, at } = nextRecruit(after, side, level, rng);
    const added = profile && take({ do: 'add-unit', side, profile: profile.name, ...(at && { at }) }, 'Its own pick');
    if (!added) return decisions;
  }
}

/** The answer to a choice that falls to the side. `battle` is the state at that ask. */
export function choose(battle: Battle, side: Side, ask: Ask, level: Level, seed: number): Answers {
  if (ask.kind !== 'choice') return {};
  const search = new SearchState(battle, side);
  const option = level === 'random' ? oneOf(knownOptions(search, ask), seededRng(seed)) : bestOption(search, ask);
  return option ? { [ask.key]: option.id } : {};
}
