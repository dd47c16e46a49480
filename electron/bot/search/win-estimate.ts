import type { SimArmy } from '../model/sim-army';
import type { SearchState } from '../model/search-state';
import { prepareScores } from '../evaluation/worth';
import { addAttacks } from '../evaluation/attacks';
import { movesOut, movesTo } from '../evaluation/destinations';
import { bestOf, type Plan } from '../model/plan';

const PLAIN = { focus: 0, crippling: 0 };
/** An objective or an exit counts as no further off than so many moves. */
const FAR_OBJECTIVE = 3;
const FAR_EXIT = 40;

/** The damage that is still to be done to destroy the easiest so many, in whole units. */
function workFor(health: readonly number[], destroyedAt: number, kills: number): number {
  let work = 0;
  for (let index = 0; index < Math.min(kills, health.length + 1); index++) work += health[index] ?? destroyedAt;
  return work / destroyedAt;
}

/** What can be counted about the prospects of the side whose turn it is. */
function featuresOf(search: SearchState): number[] {
  const { acting, waiting, navGrid } = search;
  const { needs } = acting;
  const { destroyedAt } = search.numbers;
  prepareScores(search);
  const attacks: Plan[] = [];
  addAttacks(search, attacks, false);

  const health: number[] = [];
  let damage = waiting.lost;
  let spent = waiting.lost;
  for (const { troop, permanent, temporary, crippled } of waiting.units) {
    const taken = troop.recoveryOdds.worth(permanent, temporary, PLAIN, 0);
    health.push(destroyedAt - taken);
    damage += taken / destroyedAt;
    spent += Number(crippled);
  }
  health.sort((a, b) => a - b);
  const objectives = needs.points < Infinity ? navGrid.terrainIndex.objectives.length : 0;
  const wanted = Math.min(needs.kills, needs.points) - waiting.lost;
  const outright = wanted === Infinity ? 0 : workFor(health, destroyedAt, wanted);
  const withHeld =
    wanted === Infinity ? 0 : workFor(health, destroyedAt, Math.min(wanted, needs.points - waiting.lost - acting.held));
  const withAll =
    wanted === Infinity ? 0 : workFor(health, destroyedAt, Math.min(wanted, needs.points - waiting.lost - objectives));

  let ready = 0;
  let pinned = 0;
  let readiness = 0;
  let inside = 0;
  let nearest = objectives > 0 ? FAR_OBJECTIVE : 0;
  for (const unit of acting.units) {
    ready += Number(unit.ready);
    pinned += Number(unit.red);
    readiness += unit.readiness;
    if (objectives > 0 && unit.spot.objectives.length > 0) inside += Math.max(0, 1 - unit.damage / destroyedAt);
    for (let objective = 0; objective < objectives; objective++) {
      nearest = Math.min(nearest, Math.ceil(movesTo(unit, objective)));
    }
  }
  const shot = Math.min(15, Math.max(0, bestOf(attacks)?.score ?? 0)) / 5;
  const kills = waiting.lost + waiting.expectedLosses;
  const held = objectives > 0 ? acting.held : 0;
  const near = (work: number): number => (wanted === Infinity ? 0 : Math.exp(-2 * work));
  return [
    outright,
    withHeld,
    withAll,
    near(withHeld),
    near(withAll),
    damage,
    spent,
    kills,
    held,
    Math.min(1.5, inside),
    nearest,
    ready / 3,
    pinned,
    readiness / 3,
    shot,
  ];
}

/** The log-odds that each sign adds, for the side to act and for the other: a fit to games of `quick` against itself. */
const ACTING = [-0.57, 0.15, -0.2, 0.15, 0.56, 0.03, 0.02, 0.94, -0.59, 1, 0, -0.03, -0.28, 0.18, 0.2];
const WAITING = [0.61, -0.39, 0.36, -1.11, -0.35, -0.25, 0.22, -0.83, 0.52, -1.08, 0.01, 0.08, 0.28, -0.08, -0.21];

/** What exits and the turn limit add, which the fit does not cover. */
function goalLogOdds(search: SearchState, army: SimArmy): number {
  const { needs, units, exited } = army;
  let odds = 0;
  if (army.exits.length > 0) {
    const moves = units
      .map((unit) => Math.min(FAR_EXIT, movesOut(unit)) + 0.5 + 2 * unit.deathChance)
      .sort((a, b) => a - b);
    for (let runner = 0; runner < Math.min(needs.exit - exited, units.length + 3); runner++) {
      odds -= 0.6 * (moves[runner] ?? (moves.at(-1) ?? 0) + 5);
    }
  }
  const urgency = 0.5 + 6 / (3 + Math.max(0, search.lastTurn - search.turn));
  if (needs.hold < Infinity) {
    odds += urgency * Math.min(army.held, needs.hold + 0.3);
    for (let objective = 0; objective < search.navGrid.terrainIndex.objectives.length; objective++) {
      odds -= 0.25 * Math.min(8, ...units.map((unit) => movesTo(unit, objective)));
    }
  }
  if (needs.survive < Infinity) odds += 0.5 * urgency * Math.min(2, units.length - army.expectedLosses - needs.survive);
  return odds;
}

function logOddsOfActing(search: SearchState, weights: readonly number[]): number {
  const odds = featuresOf(search).reduce((sum, feature, index) => sum + feature * (weights[index] ?? 0), 0);
  return odds + goalLogOdds(search, search.acting) * (weights === ACTING ? 1 : -1);
}

/** The log-odds that the computer's own side wins from here. */
export function winLogOdds(search: SearchState): number {
  const { acting, waiting } = search;
  let odds = logOddsOfActing(search, ACTING);
  search.acting = waiting;
  search.waiting = acting;
  odds += logOddsOfActing(search, WAITING);
  search.acting = acting;
  search.waiting = waiting;
  return acting === search.own ? odds : -odds;
}
