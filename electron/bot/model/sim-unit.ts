import type { Profile, Unit } from '#shared/battle/model';
import { cripples, type RuleNumbers } from '#shared/battle/rule-numbers';
import type { UnitState } from '#shared/battle/terms';
import type { MoveRange } from '../navigation/move-range';
import type { Collider } from '../navigation/collider';
import type { NavGrid } from '../navigation/nav-grid';
import { squaredApart, type Spot } from '../navigation/spot';
import type { SideGoals } from './side-goals';
import type { DamageOdds } from './damage-odds';
import { statsOf, type TroopStats } from './troop-stats';

export const NO_UNITS: readonly SimUnit[] = [];

/** A unit as the computer thinks of it: changed in place while it looks ahead, and then put back. */
export class SimUnit {
  readonly id: string;
  readonly profile: Profile;
  readonly troop: TroopStats;
  readonly collider: Collider;
  spot: Spot;
  temporary: number;
  permanent: number;
  yellow: boolean;
  red: boolean;
  /** The place that it makes for when it has nothing to shoot at. */
  huntSpot: Spot;

  // Worked out afresh for each decision, by `appraise`.
  /** The chance that its next recovery destroys it. */
  deathChance = 0.5;
  /** The worth, to the other side, of the damage that it already has. */
  damageWorth = 0.5;
  /** What it is worth for it to have no token. */
  readiness = 0.5;
  /** The worth of the worst that the enemy can do to it where it stands. */
  threat = 0.5;
  /** The objective that it is to take, or -1. */
  objectiveToTake = -1;
  /** The enemies that have it in sight and in range, ready or not. */
  shooters: readonly SimUnit[] = NO_UNITS;

  private readonly startSpot: Spot;
  private readonly healthy: MoveRange;
  private readonly crippledRange: MoveRange;

  constructor(
    readonly original: Unit,
    readonly army: SideGoals,
    navGrid: NavGrid,
    private readonly numbers: RuleNumbers,
  ) {
    this.id = original.id;
    this.profile = original.profile;
    this.troop = statsOf(original.profile, numbers);
    const { healthy, crippled } = this.troop.moveRangesOn(navGrid, original.at[2], army.exits);
    this.healthy = healthy;
    this.crippledRange = crippled;
    this.collider = healthy.graph.collider;
    this.startSpot = this.spot = this.huntSpot = navGrid.at(original.at[0], original.at[1]);
    this.temporary = original.temporary;
    this.permanent = original.permanent;
    this.yellow = original.yellow;
    this.red = original.red;
  }

  get damage(): number {
    return this.temporary + this.permanent;
  }

  get crippled(): boolean {
    return cripples(this.numbers, this.damage);
  }

  get ready(): boolean {
    return !this.yellow && !this.red;
  }

  get moveRange(): MoveRange {
    return this.crippled ? this.crippledRange : this.healthy;
  }

  oddsAgainst(target: SimUnit): DamageOdds {
    return this.troop.oddsAgainst(target.troop, this.crippled);
  }

  inRange(from: Spot, to: Spot): boolean {
    return this.troop.squaredRange === Infinity || squaredApart(from, to) <= this.troop.squaredRange;
  }

  /** Whether it would be on the other's base, or too near to be sure, if it stood at the spot. */
  crowds(spot: Spot, other: SimUnit): boolean {
    return (
      Math.abs(spot.x - other.spot.x) < this.collider.across + other.collider.across &&
      Math.abs(spot.y - other.spot.y) < this.collider.down + other.collider.down &&
      squaredApart(spot, other.spot) < (this.collider.radius + other.collider.radius) ** 2
    );
  }

  reset(): void {
    this.spot = this.startSpot;
    this.become(this.original);
  }

  become({ temporary, permanent, yellow, red }: UnitState): void {
    this.temporary = temporary;
    this.permanent = permanent;
    this.yellow = yellow;
    this.red = red;
  }
}
