import { bonusFor, weaponOf } from '#shared/battle/rule-numbers';
import { unitName } from '#shared/battle/terms';
import { count, percent } from '#shared/words';
import { oddsOf } from '../games/battle/rules/odds';
import { called } from '../games/battle/views/sentences';
import type { SimUnit } from './model/sim-unit';
import type { Plan, PlanOf } from './model/plan';
import type { SearchState } from './model/search-state';
import { prepareScores, VICTORY } from './evaluation/worth';
import { prepareMoveScores } from './evaluation/moves';
import { PositionScorer } from './evaluation/position-scorer';

const NUMBERS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];
const WORTH_SAYING = 0.1;

const isPublic = ({ original }: SimUnit): boolean => !original.hidden;

/** As the log has it, if another unit in view has the same name. */
function named({ battle }: SearchState, { id, original }: SimUnit): string {
  const name = unitName(original);
  const isShared = battle.units.some((other) => other.id !== id && !other.hidden && unitName(other) === name);
  return isShared ? called(battle, id) : name;
}

function forAttack(search: SearchState, { unit, target, support }: PlanOf<'attack'>): string {
  const { numbers } = search;
  const { type, recovery } = target.profile;
  const { dice, doubles } = weaponOf(numbers, unit.profile, type, unit.crippled);
  const strike = { dice, bonus: bonusFor(numbers, support.length), cover: search.coverAt(target.spot) };
  const odds = oddsOf(numbers, strike, { ...target.original, recovery }, doubles);
  const guns = support.length === 0 ? 'A shot at' : `${NUMBERS[support.length + 1] ?? support.length + 1} guns on`;
  const hope =
    odds.destroyed >= WORTH_SAYING
      ? `${percent(odds.destroyed)} to destroy it`
      : odds.crippled >= WORTH_SAYING && !target.crippled
        ? `${percent(odds.crippled)} to cripple it`
        : `about ${Math.round(odds.average)} damage`;
  return `${guns} ${named(search, target)}: ${hope}`;
}

function forMove(search: SearchState, { unit, to, score }: PlanOf<'move' | 'leave'>): string {
  const { own, enemy, navGrid } = search;
  const { graph, exits } = unit.moveRange;
  const place = (objective: number): string => {
    const piece = navGrid.terrainIndex.objectives[objective];
    return piece?.name ?? `the ${piece?.kind ?? 'objective'}`;
  };
  const entered = to.objectives.find((objective) => !unit.spot.objectives.includes(objective));
  if (entered !== undefined && own.units.some(({ objectiveToTake }) => objectiveToTake >= 0)) {
    if (enemy.countIn(entered) > 0) return `Into ${place(entered)}, so that the enemy does not hold it`;
    if (own.units.some((friend) => isPublic(friend) && friend.spot.objectives.includes(entered))) {
      return `Joins the defence of ${place(entered)}`;
    }
    // An aim and no promise: an enemy that it cannot see may put the win out of reach.
    return `Takes ${place(entered)}${score > VICTORY / 2 ? ', going for the win' : ''}`;
  }
  const nears = (field: Float32Array): boolean => graph.distance(field, to) < graph.distance(field, unit.spot);
  if (own.canExit && nears(graph.toExits(exits)))
    return `Runs for the ${exits.length > 1 ? 'nearest exit' : `${exits.join()} edge`}`;

  const scorer = new PositionScorer(search, unit);
  scorer.worthAt(unit.spot);
  const watched = scorer.seenBy;
  scorer.worthAt(to);
  const { target, seenBy, supporters } = scorer;
  if (watched > 0 && seenBy === 0) return `Gets out of sight of ${count(watched, 'enemy', 'enemies')}`;
  if (target && supporters > 0 && own.units.every(isPublic)) {
    return `Brings ${named(search, target)} into sight, to fire with ${count(supporters, 'friend')}`;
  }
  if (target && seenBy < watched) return `Keeps a shot at ${named(search, target)}, and is seen by fewer`;
  if (target) return `Lines up a shot at ${named(search, target)}`;
  const unseen = seenBy === 0 && enemy.units.length > 0 ? ', keeping out of sight' : '';
  if (unit.objectiveToTake >= 0 && nears(graph.toObjective(unit.objectiveToTake)))
    return `Makes for ${place(unit.objectiveToTake)}${unseen}`;
  if (!nears(graph.toEnemyAt(unit.huntSpot))) return `Shifts its ground${unseen}`;
  return enemy.units.length > 0 ? `Closes on the enemy${unseen}` : 'Goes looking for the enemy';
}

/** One line, which the TV may show: it gives away nothing of the side's own hidden units. */
export function reasonFor(search: SearchState, plan: Plan): string {
  const { own } = search;
  prepareScores(search);
  prepareMoveScores(search);
  switch (plan.kind) {
    case 'attack':
      return forAttack(search, plan);
    case 'move':
      return isPublic(plan.unit) ? forMove(search, plan) : 'Bides its time';
    case 'turn':
      return isPublic(plan.unit) ? 'Turns, to fit through a gap' : 'Bides its time';
    case 'leave':
      return `Off the table: ${own.exited + 1} of the ${own.needs.exit} needed`;
    case 'clear-red':
      return isPublic(plan.unit) ? `Gets ${named(search, plan.unit)} back into the fight` : 'Bides its time';
    case 'clear-yellow': {
      const tired = own.units.filter((unit) => unit.yellow && isPublic(unit));
      const aiming = tired.filter((unit) => search.enemy.units.some((enemy) => search.canFire(unit, enemy)));
      if (tired.length === 0) return 'Bides its time';
      return `Readies ${count(tired.length, 'unit')}${aiming.length > 0 ? `, ${aiming.length} with a target in sight` : ''}`;
    }
    case 'pass':
      return 'Bides its time';
  }
}
