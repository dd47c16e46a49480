import type { Unit } from '#shared/battle/model';
import { CRIPPLED_AT } from '#shared/battle/terms';
import type { MoveRange } from '../navigation/move-range';
import type { Collider } from '../navigation/collider';
import type { NavGrid } from '../navigation/nav-grid';
import { squaredApart, type Spot } from '../navigation/spot';
import type { SideGoals } from './side-goals';
import type { Harm } from './harm';
import { troopOf, type Troop } from './troop';

export const NOBODY: readonly Fighter[] = [];

/** A unit as the computer thinks of it: changed in place while it looks ahead, and then put back. */
export class Fighter {
  readonly troop: Troop;
  readonly collider: Collider;
  spot: Spot;
  temporary: number;
  permanent: number;
  yellow: boolean;
  red: boolean;
  /** The place that it makes for when it has nothing to shoot at. */
  quarry: Spot;

  // Worked out afresh for each decision, by `appraise`.
  /** The chance that its next recovery destroys it. */
  doom = 0.5;
  /** The worth, to the other side, of the damage that it already has. */
  toll = 0.5;
  /** What it is worth for it to have no token. */
  readiness = 0.5;
  /** The worth of the worst that the enemy can do to it where it stands. */
  peril = 0.5;
  /** The objective that it is to take, or -1. */
  errand = -1;
  /** The enemies that have it in sight and in range, ready or not. */
  gunners: readonly Fighter[] = NOBODY;

  private readonly home: Spot;
  private readonly sound: MoveRange;
  private readonly limping: MoveRange;

  constructor(
    readonly unit: Unit,
    readonly army: SideGoals,
    navGrid: NavGrid,
  ) {
    this.troop = troopOf(unit.profile);
    const { sound, crippled } = this.troop.moveRangesOn(navGrid, unit.at[2], army.exits);
    this.sound = sound;
    this.limping = crippled;
    this.collider = sound.graph.collider;
    this.home = this.spot = this.quarry = navGrid.at(unit.at[0], unit.at[1]);
    this.temporary = unit.temporary;
    this.permanent = unit.permanent;
    this.yellow = unit.yellow;
    this.red = unit.red;
  }

  get damage(): number {
    return this.temporary + this.permanent;
  }

  get crippled(): boolean {
    return this.damage >= CRIPPLED_AT;
  }

  get ready(): boolean {
    return !this.yellow && !this.red;
  }

  get moveRange(): MoveRange {
    return this.crippled ? this.limping : this.sound;
  }

  harmTo(target: Fighter): Harm {
    return this.troop.harmTo(target.troop, this.crippled);
  }

  inRange(from: Spot, to: Spot): boolean {
    return this.troop.squaredRange === Infinity || squaredApart(from, to) <= this.troop.squaredRange;
  }

  /** Whether it would be on the other's base, or too near to be sure, if it stood at the spot. */
  crowds(spot: Spot, other: Fighter): boolean {
    return (
      Math.abs(spot.x - other.spot.x) < this.collider.across + other.collider.across &&
      Math.abs(spot.y - other.spot.y) < this.collider.down + other.collider.down &&
      squaredApart(spot, other.spot) < (this.collider.radius + other.collider.radius) ** 2
    );
  }

  reset(): void {
    const { temporary, permanent, yellow, red } = this.unit;
    this.spot = this.home;
    this.temporary = temporary;
    this.permanent = permanent;
    this.yellow = yellow;
    this.red = red;
  }
}
