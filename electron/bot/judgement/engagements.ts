import { bonusFor } from '#shared/battle/rule-numbers';
import { movesTo } from '../evaluation/destinations';
import { DESTROYED, MEAN } from '../model/damage-odds';
import type { SearchState } from '../model/search-state';
import { apart } from '../navigation/spot';
import { Standing, type Threat } from './standing';
import { surroundingsOf, type Surroundings } from './surroundings';

/** A set of units must fit in a small integer. */
export const MOST_UNITS = 30;
export const FAR_MOVES = 4;

export function sizeOf(set: number): number {
  const pairs = set - ((set >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export const firstOf = (set: number): number => 31 - Math.clz32(set & -set);

const withBit = (set: number, bit: number, isIn: boolean): number => (isIn ? set | bit : set & ~bit);

/** Who bears on whom. It is made once for a decision, and brought up to date for each action that is weighed. */
export class Engagements {
  readonly all: Standing[];
  /** The side that acts, and the other. */
  readonly ours: Standing[];
  readonly theirs: Standing[];
  /** The units with no token, and those with no red one. */
  ready = 0;
  unpinned = 0;
  // By `pair`.
  readonly shots: Float64Array;
  readonly gaps: Float64Array;
  readonly glimpses: Uint8Array;
  private readonly surroundings: Surroundings;

  constructor(readonly search: SearchState) {
    const { acting, waiting } = search;
    this.ours = acting.units.map((unit, index) => new Standing(unit, index, true));
    this.theirs = waiting.units.map((unit, index) => new Standing(unit, acting.units.length + index, false));
    this.all = [...this.ours, ...this.theirs];
    this.surroundings = surroundingsOf(search.navGrid);
    const pairs = this.all.length ** 2;
    this.shots = new Float64Array(pairs);
    this.gaps = new Float64Array(pairs);
    this.glimpses = new Uint8Array(pairs);
    for (const from of this.all) {
      const enemies = this.enemiesOf(from);
      from.firepower = 0;
      for (const to of enemies) {
        const odds = from.oddsAgainst(to);
        const shot = odds.figure(odds.entry(0, 0), MEAN);
        this.shots[this.pair(from.index, to.index)] = shot;
        from.firepower += shot / enemies.length;
      }
    }
  }

  pair(from: number, to: number): number {
    return from * this.all.length + to;
  }

  enemiesOf({ index }: Standing): Standing[] {
    return index < this.ours.length ? this.theirs : this.ours;
  }

  update(): void {
    let ready = 0;
    let unpinned = 0;
    for (const standing of this.all) {
      const { unit, bit } = standing;
      if (standing.spot !== unit.spot) this.place(standing);
      if (unit.ready) ready |= bit;
      if (!unit.red) unpinned |= bit;
    }
    this.ready = ready;
    this.unpinned = unpinned;
    for (const target of this.all) {
      const { now, soon, shooters } = target;
      this.weigh(soon, target, shooters & unpinned);
      if ((shooters & ready) !== (shooters & unpinned)) this.weigh(now, target, shooters & ready);
      else {
        now.damage = soon.damage;
        now.destroys = soon.destroys;
        now.guns = soon.guns;
      }
    }
  }

  private place(standing: Standing): void {
    const { search, surroundings } = this;
    const { unit, bit, index } = standing;
    const { spot } = unit;
    standing.spot = spot;
    standing.watch = surroundings.watch(spot);
    standing.movesToObjective = FAR_MOVES;
    for (let objective = 0; objective < search.navGrid.terrainIndex.objectives.length; objective++) {
      standing.movesToObjective = Math.min(standing.movesToObjective, movesTo(unit, objective));
    }
    for (const other of this.all) {
      if (other === standing || !other.spot) continue;
      const sees = search.sees(other.spot, spot);
      if (other.unit.army === unit.army) {
        standing.friendsSeen = withBit(standing.friendsSeen, other.bit, sees);
        other.friendsSeen = withBit(other.friendsSeen, bit, sees);
        continue;
      }
      const fires = sees && unit.inRange(spot, other.spot);
      const suffers = sees && other.unit.inRange(spot, other.spot);
      standing.targets = withBit(standing.targets, other.bit, fires);
      other.shooters = withBit(other.shooters, bit, fires);
      standing.shooters = withBit(standing.shooters, other.bit, suffers);
      other.targets = withBit(other.targets, bit, suffers);
      const out = this.pair(index, other.index);
      const back = this.pair(other.index, index);
      this.gaps[out] = this.gaps[back] = apart(spot, other.spot);
      this.glimpses[out] = surroundings.glimpse(spot, other.spot);
      this.glimpses[back] = surroundings.glimpse(other.spot, spot);
    }
  }

  /** How many of the shooters can join the primary together. */
  private supportFor({ bit, friendsSeen }: Standing, shooters: number): number {
    if (this.search.supportSeesTargetOnly) return sizeOf(shooters & ~bit);
    let count = 0;
    for (let left = shooters & friendsSeen; left !== 0; count++) left &= this.all[firstOf(left)]?.friendsSeen ?? 0;
    return count;
  }

  private weigh(threat: Threat, target: Standing, shooters: number): void {
    const { search } = this;
    let primary = null;
    let support = -1;
    let most = -1;
    for (let left = shooters; left !== 0; left &= left - 1) {
      const shooter = this.all[firstOf(left)];
      if (!shooter) continue;
      const joining = this.supportFor(shooter, shooters);
      const damage = (this.shots[this.pair(shooter.index, target.index)] ?? 0) + bonusFor(search.numbers, joining);
      if (damage <= most) continue;
      most = damage;
      primary = shooter;
      support = joining;
    }
    threat.guns = support + 1;
    threat.damage = threat.destroys = 0;
    if (!primary) return;
    const odds = primary.oddsAgainst(target);
    const at = odds.entry(target.likely, bonusFor(search.numbers, support) - search.coverAt(target.unit.spot));
    threat.damage = (1 - target.destroyed) * (odds.figure(at, MEAN) - target.likely);
    threat.destroys = (1 - target.destroyed) * odds.figure(at, DESTROYED);
  }
}
