import type { Profile } from '#shared/battle/model';
import { crippledMove, weaponOf, type RuleNumbers } from '#shared/battle/rule-numbers';
import { UNIT_TYPES, type Edge } from '#shared/battle/terms';
import { DICE } from '#shared/dice';
import { TOLERANCE } from '#shared/geometry/points';
import { moveRangeOf, type MoveRange } from '../navigation/move-range';
import type { NavGrid } from '../navigation/nav-grid';
import { routeGraphOf } from '../navigation/route-graph';
import { damageOddsOf, type DamageOdds } from './damage-odds';

const KINDS = UNIT_TYPES.length * DICE.length;

/** How a troop moves on one table, at one heading, for one side. */
interface MoveRanges {
  degrees: number;
  exits: string;
  healthy: MoveRange;
  crippled: MoveRange;
}

/** A profile, with its odds and its moves to hand. */
export class TroopStats {
  readonly squaredRange: number;
  /** What the damage already on it will come to. */
  readonly recoveryOdds: DamageOdds;
  /** Troops of one kind suffer alike from any attack. */
  private readonly kind: number;
  private readonly oddsByTarget = new Array<DamageOdds | null>(2 * KINDS).fill(null);
  private readonly moveRanges = new WeakMap<NavGrid, MoveRanges[]>();

  constructor(
    readonly profile: Profile,
    readonly numbers: RuleNumbers,
  ) {
    this.squaredRange = profile.range === null ? Infinity : (profile.range + TOLERANCE / 2) ** 2;
    this.recoveryOdds = damageOddsOf(numbers, null, null, profile.recovery);
    this.kind = UNIT_TYPES.indexOf(profile.type) * DICE.length + DICE.indexOf(profile.recovery);
  }

  oddsAgainst(target: TroopStats, crippled: boolean): DamageOdds {
    return (this.oddsByTarget[target.kind + (crippled ? KINDS : 0)] ??= this.workOutOdds(target.profile, crippled));
  }

  private workOutOdds({ type, recovery }: Profile, crippled: boolean): DamageOdds {
    const { dice, doubles } = weaponOf(this.numbers, this.profile, type, crippled);
    return damageOddsOf(this.numbers, dice, doubles, recovery);
  }

  moveRangesOn(navGrid: NavGrid, degrees: number, edges: readonly Edge[]): MoveRanges {
    const exits = edges.length === 0 ? '' : edges.join();
    const known = this.moveRanges.get(navGrid) ?? [];
    for (const moveRanges of known) if (moveRanges.degrees === degrees && moveRanges.exits === exits) return moveRanges;
    const { base, move } = this.profile;
    const graph = routeGraphOf(navGrid, base, degrees);
    const moveRanges = {
      degrees,
      exits,
      healthy: moveRangeOf(graph, move, edges),
      crippled: moveRangeOf(graph, crippledMove(move), edges),
    };
    this.moveRanges.set(navGrid, [...known, moveRanges]);
    return moveRanges;
  }
}

const troops = new WeakMap<Profile, TroopStats>();

export function statsOf(profile: Profile, numbers: RuleNumbers): TroopStats {
  let troop = troops.get(profile);
  if (troop?.numbers !== numbers) {
    troop = new TroopStats(profile, numbers);
    troops.set(profile, troop);
  }
  return troop;
}
