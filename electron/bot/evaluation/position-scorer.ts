import { bonusFor, lastingAfter } from '#shared/battle/rule-numbers';
import type { DistanceField, RouteGraph } from '../navigation/route-graph';
import { squaredApart, type Spot } from '../navigation/spot';
import type { SimUnit } from '../model/sim-unit';
import type { DamageOdds } from '../model/damage-odds';
import type { SearchState } from '../model/search-state';
import { attackWorth, objectiveWorth } from './worth';
import { loomingOver, type Danger } from './dangers';
import { movesTo, runWorth } from './destinations';

const REMOTE_CM = 45;
/** Fields count rough ground as extra length, so one move can go this much further down one than its own length. */
const ROUGH_SLACK_CM = 6;

/** One enemy, as it bears on the unit that might move. */
interface EnemyInfo {
  unit: SimUnit;
  spot: Spot;
  /** The worth of the unit's shot at it. */
  shot: number;
  odds: DamageOdds;
  /** The worth of its shot at the unit, and how much it counts with the token that it has. */
  danger: number;
  weight: number;
}

/** The permanent damage that a unit will most likely have after this turn's recovery. */
const likelyPermanent = ({ permanent, temporary, troop }: SimUnit): number =>
  Math.min(troop.numbers.destroyedAt - 1, permanent + lastingAfter(temporary, troop.profile.recovery / 2));

const weightOf = (enemy: SimUnit, spent: number): number => (enemy.ready ? 1 : enemy.red ? spent * spent : spent);

/** The worth of the worst attack that the enemy could make on the unit where it stands. */
export function threatTo(search: SearchState, unit: SimUnit): number {
  const { weights } = search.acting;
  const { killWorth, units } = search.waiting;
  const damage = likelyPermanent(unit);
  const damageWorth = unit.troop.recoveryOdds.worth(damage, 0, weights, killWorth);
  let guns = 0;
  for (const enemy of units) if (search.canFire(enemy, unit)) guns += weightOf(enemy, weights.spent);
  let worst = 0;
  for (const enemy of guns > 0 ? units : []) {
    if (!search.canFire(enemy, unit)) continue;
    const weight = weightOf(enemy, weights.spent);
    const added = Math.round(bonusFor(search.numbers, guns - weight)) - search.coverAt(unit.spot);
    worst = Math.max(worst, weight * (enemy.oddsAgainst(unit).worth(damage, added, weights, killWorth) - damageWorth));
  }
  return worst * (1 - unit.deathChance);
}

/** What each place on the table is worth to one unit, with every other unit where it is. */
export class PositionScorer {
  // What the last place that was weighed had to offer.
  target: SimUnit | null = null;
  supporters = 0;
  seenBy = 0;

  private readonly bestShot: number = 0;
  private readonly bestObjectives: number = 0;
  private readonly enemies: EnemyInfo[] = [];
  private readonly looming: readonly Danger[];
  private readonly graph: RouteGraph;
  private readonly damage: number;
  private readonly damageWorth: number;
  private readonly caution: number;
  private readonly othersThreat: number;
  private readonly objectives: number[] = [];
  private readonly goal: 'exit' | 'objective' | 'enemy' | null;
  private readonly field: DistanceField | null;
  /** The worth of a centimetre down the field. */
  private readonly pull: number;

  constructor(
    private readonly search: SearchState,
    private readonly unit: SimUnit,
  ) {
    const { acting, waiting, turn } = search;
    const { weights } = acting;
    const { graph, allowance } = unit.moveRange;
    this.graph = graph;
    this.looming = loomingOver(search, unit);
    this.damage = likelyPermanent(unit);
    this.damageWorth = unit.troop.recoveryOdds.worth(this.damage, 0, weights, waiting.killWorth);
    for (const enemy of waiting.units) {
      const odds = enemy.oddsAgainst(unit);
      const weight = weightOf(enemy, weights.spent);
      const danger = weight * (odds.worth(this.damage, 0, weights, waiting.killWorth) - this.damageWorth);
      const shot = Math.max(0.01, attackWorth(search, unit, enemy, -search.coverAt(enemy.spot)));
      this.enemies.push({ unit: enemy, spot: enemy.spot, shot, odds, danger, weight });
      const supporters = enemy.shooters.length - Number(enemy.shooters.includes(unit));
      this.bestShot = Math.max(this.bestShot, weights.offence * shot + weights.massing * supporters);
    }
    let othersThreat = 0;
    for (const other of acting.units) if (other !== unit) othersThreat = Math.max(othersThreat, other.threat);
    this.othersThreat = othersThreat;
    for (let objective = 0; objective < search.navGrid.terrainIndex.objectives.length; objective++) {
      const worth = this.worthOfBeingIn(objective);
      this.objectives.push(worth);
      if (movesTo(unit, objective) <= 1 + ROUGH_SLACK_CM / allowance) this.bestObjectives += worth;
    }

    // Surviving is not enough against an enemy that is making for an exit.
    const holdingOut = acting.units.length >= acting.needs.survive && !waiting.canExit;
    const impatience = holdingOut ? 0 : Math.min(1, turn / Math.min(weights.patience, search.lastTurn)) ** 2;
    const running = runWorth(search, unit);
    this.caution = holdingOut ? weights.holdingOut : (running > 0 ? weights.escaping : 1) * (1 - 0.9 * impatience);
    if (running > 0) {
      this.goal = 'exit';
      this.pull = (running * (1 + impatience)) / allowance;
    } else if (unit.objectiveToTake >= 0) {
      const pressing = Math.min(acting.needs.hold, waiting.needs.hold) < Infinity;
      this.goal = 'objective';
      this.pull = (weights.toObjective + (pressing ? weights.rush / Math.max(1, allowance) : 0)) * (1 + 2 * impatience);
    } else {
      this.goal = holdingOut ? null : 'enemy';
      this.pull = weights.hunt;
    }
    this.field = this.fieldOn(graph);
    // However slow the unit, a whole move towards the enemy must in the end be worth its token.
    if (this.goal === 'enemy') this.pull += (3 * impatience + this.remoteness()) / Math.max(1, allowance);
  }

  private fieldOn(graph: RouteGraph): DistanceField | null {
    const { goal, unit } = this;
    if (goal === 'exit') return graph.toExits(unit.army.exits);
    return goal && (goal === 'enemy' ? graph.toEnemyAt(unit.huntSpot) : graph.toObjective(unit.objectiveToTake));
  }

  /** No place within so many centimetres, along the way, is worth more than this. */
  mostWithin(length: number): number {
    const nearest = Math.max(0, this.distanceFrom(this.unit.spot) - length - ROUGH_SLACK_CM);
    return this.bestShot + this.bestObjectives - this.pull * nearest;
  }

  /** It gives up on a place as soon as it is plain that it is worth no more than `floor`. */
  worthAt(spot: Spot, floor = -Infinity): number {
    let worth = -this.pull * this.distanceFrom(spot);
    if (spot.objectives.length > 0) for (const objective of spot.objectives) worth += this.objectives[objective] ?? 0;
    if (this.looming.length > 0) for (const { hazard, cost } of this.looming) if (hazard.holds(spot)) worth -= cost;
    if (worth + this.bestShot <= floor) return floor;

    const { search, unit, enemies } = this;
    const { acting, waiting } = search;
    const { weights } = acting;
    let aim: EnemyInfo | null = null;
    let worst: EnemyInfo | null = null;
    let guns = 0;
    let seenBy = 0;
    for (const enemy of enemies) {
      if (!search.sees(enemy.spot, spot)) continue;
      const squared = squaredApart(spot, enemy.spot);
      if ((!aim || enemy.shot > aim.shot) && squared <= unit.troop.squaredRange) aim = enemy;
      if (squared > enemy.unit.troop.squaredRange) continue;
      seenBy++;
      guns += enemy.weight;
      if (!worst || enemy.danger > worst.danger) worst = enemy;
    }
    let supporters = 0;
    if (aim) {
      for (const friend of aim.unit.shooters) {
        if (friend !== unit && (search.supportSeesTargetOnly || search.sees(friend.spot, spot))) supporters++;
      }
      worth += weights.offence * aim.shot + weights.massing * supporters;
    }
    this.target = aim && aim.unit;
    this.supporters = supporters;
    this.seenBy = seenBy;
    if (!worst || worth <= floor) return worth;
    const added = Math.round(bonusFor(search.numbers, guns - worst.weight)) - search.coverAt(spot);
    const threat = Math.max(
      0,
      worst.weight * (worst.odds.worth(this.damage, added, weights, waiting.killWorth) - this.damageWorth),
    );
    return (
      worth - this.caution * (weights.exposure * threat + weights.weakestLink * Math.max(0, threat - this.othersThreat))
    );
  }

  /** How far the place is from where the unit is going. */
  distanceFrom(spot: Spot): number {
    return this.field ? this.graph.distance(this.field, spot) : 0;
  }

  /** 1 for a unit so far from the enemy that there is nothing to wait for. */
  private remoteness(): number {
    return this.distanceFrom(this.unit.spot) > REMOTE_CM ? 1 : 0;
  }

  private worthOfBeingIn(objective: number): number {
    const { search, unit } = this;
    const { acting, waiting } = search;
    const { weights } = acting;
    const inside = unit.spot.objectives.includes(objective);
    const friends = acting.countIn(objective) - Number(inside);
    const enemies = waiting.countIn(objective);
    const ours = objectiveWorth(search, acting, acting.held - Number(enemies === 0 && (inside || friends > 0)));
    const theirs = objectiveWorth(search, waiting, waiting.held - Number(enemies > 0 && !inside && friends === 0));
    if (friends > 0) return weights.backing * Math.max(ours, theirs);
    return enemies > 0
      ? weights.spoiling * theirs + weights.backing * ours
      : weights.holding * ours + weights.backing * theirs;
  }
}
