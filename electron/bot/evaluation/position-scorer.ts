import { DESTROYED_AT, SUPPORT_BONUS } from '#shared/battle/terms';
import type { DistanceField, RouteGraph } from '../navigation/route-graph';
import { squaredApart, type Spot } from '../navigation/spot';
import type { Fighter } from '../model/fighter';
import type { Harm } from '../model/harm';
import type { SearchState } from '../model/search-state';
import { attackWorth, objectiveWorth } from './appraisal';
import { movesTo, runWorth } from './errands';

const REMOTE_CM = 45;
/** Fields count rough ground as extra length, so one move can go this much further down one than its own length. */
const ROUGH_SLACK_CM = 6;

/** One enemy, as it bears on the unit that might move. */
interface Foe {
  fighter: Fighter;
  spot: Spot;
  /** The worth of the unit's shot at it. */
  shot: number;
  harm: Harm;
  /** The worth of its shot at the unit, and how much it counts with the token that it has. */
  danger: number;
  weight: number;
}

/** The permanent damage that a unit will most likely have after this turn's recovery. */
const settled = ({ permanent, temporary, troop }: Fighter): number =>
  Math.min(DESTROYED_AT - 1, permanent + Math.max(0, temporary - troop.profile.recovery / 2));

const weightOf = (enemy: Fighter, spent: number): number => (enemy.ready ? 1 : enemy.red ? spent * spent : spent);

/** The worth of the worst attack that the enemy could make on the unit where it stands. */
export function perilOf(search: SearchState, fighter: Fighter): number {
  const { style } = search.acting;
  const { prize, fighters } = search.waiting;
  const damage = settled(fighter);
  const toll = fighter.troop.pending.worth(damage, 0, style, prize);
  let guns = 0;
  for (const enemy of fighters) if (search.canFire(enemy, fighter)) guns += weightOf(enemy, style.spent);
  let worst = 0;
  for (const enemy of guns > 0 ? fighters : []) {
    if (!search.canFire(enemy, fighter)) continue;
    const weight = weightOf(enemy, style.spent);
    const added = Math.round(SUPPORT_BONUS * (guns - weight)) - search.coverAt(fighter.spot);
    worst = Math.max(worst, weight * (enemy.harmTo(fighter).worth(damage, added, style, prize) - toll));
  }
  return worst * (1 - fighter.doom);
}

/** What each place on the table is worth to one unit, with every other unit where it is. */
export class PositionScorer {
  // What the last place that was weighed had to offer.
  target: Fighter | null = null;
  mates = 0;
  watchers = 0;

  private readonly bestShot: number = 0;
  private readonly bestObjectives: number = 0;
  private readonly foes: Foe[] = [];
  private readonly graph: RouteGraph;
  private readonly damage: number;
  private readonly toll: number;
  private readonly caution: number;
  private readonly othersPeril: number;
  private readonly objectives: number[] = [];
  private readonly goal: 'exit' | 'objective' | 'enemy' | null;
  private readonly field: DistanceField | null;
  /** The worth of a centimetre down the field. */
  private readonly pull: number;

  constructor(
    private readonly search: SearchState,
    private readonly fighter: Fighter,
  ) {
    const { acting, waiting, turn } = search;
    const { style } = acting;
    const { graph, allowance } = fighter.moveRange;
    this.graph = graph;
    this.damage = settled(fighter);
    this.toll = fighter.troop.pending.worth(this.damage, 0, style, waiting.prize);
    for (const enemy of waiting.fighters) {
      const harm = enemy.harmTo(fighter);
      const weight = weightOf(enemy, style.spent);
      const danger = weight * (harm.worth(this.damage, 0, style, waiting.prize) - this.toll);
      const shot = Math.max(0.01, attackWorth(search, fighter, enemy, -search.coverAt(enemy.spot)));
      this.foes.push({ fighter: enemy, spot: enemy.spot, shot, harm, danger, weight });
      const mates = enemy.gunners.length - Number(enemy.gunners.includes(fighter));
      this.bestShot = Math.max(this.bestShot, style.offence * shot + style.massing * mates);
    }
    let othersPeril = 0;
    for (const other of acting.fighters) if (other !== fighter) othersPeril = Math.max(othersPeril, other.peril);
    this.othersPeril = othersPeril;
    for (let objective = 0; objective < search.navGrid.terrainIndex.objectives.length; objective++) {
      const worth = this.worthOfBeingIn(objective);
      this.objectives.push(worth);
      if (movesTo(fighter, objective) <= 1 + ROUGH_SLACK_CM / allowance) this.bestObjectives += worth;
    }

    // Surviving is not enough against an enemy that is making for an exit.
    const holdingOut = acting.fighters.length >= acting.needs.survive && !waiting.canExit;
    const impatience = holdingOut ? 0 : Math.min(1, turn / Math.min(style.patience, search.lastTurn)) ** 2;
    const running = runWorth(search, fighter);
    this.caution = holdingOut ? style.holdingOut : (running > 0 ? style.slipping : 1) * (1 - 0.9 * impatience);
    if (running > 0) {
      this.goal = 'exit';
      this.pull = (running * (1 + impatience)) / allowance;
    } else if (fighter.errand >= 0) {
      const pressing = Math.min(acting.needs.hold, waiting.needs.hold) < Infinity;
      this.goal = 'objective';
      this.pull = (style.errand + (pressing ? style.rush / Math.max(1, allowance) : 0)) * (1 + 2 * impatience);
    } else {
      this.goal = holdingOut ? null : 'enemy';
      this.pull = style.hunt;
    }
    this.field = this.fieldOn(graph);
    // However slow the unit, a whole move towards the enemy must in the end be worth its token.
    if (this.goal === 'enemy') this.pull += (3 * impatience + this.remoteness()) / Math.max(1, allowance);
  }

  private fieldOn(graph: RouteGraph): DistanceField | null {
    const { goal, fighter } = this;
    if (goal === 'exit') return graph.toExits(fighter.army.exits);
    return goal && (goal === 'enemy' ? graph.toEnemyAt(fighter.quarry) : graph.toObjective(fighter.errand));
  }

  /** No place within so many centimetres, along the way, is worth more than this. */
  mostWithin(length: number): number {
    const nearest = Math.max(0, this.distanceFrom(this.fighter.spot) - length - ROUGH_SLACK_CM);
    return this.bestShot + this.bestObjectives - this.pull * nearest;
  }

  /** It gives up on a place as soon as it is plain that it is worth no more than `floor`. */
  worthAt(spot: Spot, floor = -Infinity): number {
    let worth = -this.pull * this.distanceFrom(spot);
    if (spot.objectives.length > 0) for (const objective of spot.objectives) worth += this.objectives[objective] ?? 0;
    if (worth + this.bestShot <= floor) return floor;

    const { search, fighter, foes } = this;
    const { acting, waiting } = search;
    const { style } = acting;
    let aim: Foe | null = null;
    let worst: Foe | null = null;
    let guns = 0;
    let watchers = 0;
    for (const foe of foes) {
      if (!search.sees(foe.spot, spot)) continue;
      const squared = squaredApart(spot, foe.spot);
      if ((!aim || foe.shot > aim.shot) && squared <= fighter.troop.squaredRange) aim = foe;
      if (squared > foe.fighter.troop.squaredRange) continue;
      watchers++;
      guns += foe.weight;
      if (!worst || foe.danger > worst.danger) worst = foe;
    }
    let mates = 0;
    if (aim) {
      for (const friend of aim.fighter.gunners) {
        if (friend !== fighter && (search.supportSeesTargetOnly || search.sees(friend.spot, spot))) mates++;
      }
      worth += style.offence * aim.shot + style.massing * mates;
    }
    this.target = aim && aim.fighter;
    this.mates = mates;
    this.watchers = watchers;
    if (!worst || worth <= floor) return worth;
    const added = Math.round(SUPPORT_BONUS * (guns - worst.weight)) - search.coverAt(spot);
    const peril = Math.max(0, worst.weight * (worst.harm.worth(this.damage, added, style, waiting.prize) - this.toll));
    return worth - this.caution * (style.exposure * peril + style.weakestLink * Math.max(0, peril - this.othersPeril));
  }

  /** How far the place is from where the unit is going. */
  distanceFrom(spot: Spot): number {
    return this.field ? this.graph.distance(this.field, spot) : 0;
  }

  /** 1 for a unit so far from the enemy that there is nothing to wait for. */
  private remoteness(): number {
    return this.distanceFrom(this.fighter.spot) > REMOTE_CM ? 1 : 0;
  }

  private worthOfBeingIn(objective: number): number {
    const { search, fighter } = this;
    const { acting, waiting } = search;
    const { style } = acting;
    const inside = fighter.spot.objectives.includes(objective);
    const friends = acting.countIn(objective) - Number(inside);
    const enemies = waiting.countIn(objective);
    const ours = objectiveWorth(search, acting, acting.held - Number(enemies === 0 && (inside || friends > 0)));
    const theirs = objectiveWorth(search, waiting, waiting.held - Number(enemies > 0 && !inside && friends === 0));
    if (friends > 0) return style.backing * Math.max(ours, theirs);
    return enemies > 0 ? style.spoiling * theirs + style.backing * ours : style.holding * ours + style.backing * theirs;
  }
}
