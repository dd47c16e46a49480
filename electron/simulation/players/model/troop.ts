import type { Profile } from '#shared/battle/model';
import { CRIPPLED_ATTACK, UNIT_TYPES, type Edge } from '#shared/battle/terms';
import { DICE } from '#shared/dice';
import { TOLERANCE } from '#shared/geometry/points';
import { gaitOf, type Gait } from '../ground/gait';
import type { Lattice } from '../ground/lattice';
import { networkOf } from '../ground/network';
import { harmOf, type Harm } from './harm';

const KINDS = UNIT_TYPES.length * DICE.length;

/** How a troop moves on one table, at one heading, for one side. */
interface Gaits {
  degrees: number;
  exits: string;
  sound: Gait;
  crippled: Gait;
}

/** A profile, with its odds and its moves to hand. */
export class Troop {
  readonly squaredRange: number;
  /** What the damage already on it will come to. */
  readonly pending: Harm;
  /** Troops of one kind suffer alike from any attack. */
  private readonly kind: number;
  private readonly harms = new Array<Harm | null>(2 * KINDS).fill(null);
  private readonly gaits = new WeakMap<Lattice, Gaits[]>();

  constructor(readonly profile: Profile) {
    this.squaredRange = profile.range === null ? Infinity : (profile.range + TOLERANCE / 2) ** 2;
    this.pending = harmOf(null, null, profile.recovery);
    this.kind = UNIT_TYPES.indexOf(profile.type) * DICE.length + DICE.indexOf(profile.recovery);
  }

  harmTo(target: Troop, crippled: boolean): Harm {
    return (this.harms[target.kind + (crippled ? KINDS : 0)] ??= crippled
      ? harmOf(CRIPPLED_ATTACK, null, target.profile.recovery)
      : harmOf(this.profile.attack[target.profile.type], this.profile.doubles, target.profile.recovery));
  }

  gaitsOn(lattice: Lattice, degrees: number, edges: readonly Edge[]): Gaits {
    const exits = edges.length === 0 ? '' : edges.join();
    const known = this.gaits.get(lattice) ?? [];
    for (const gaits of known) if (gaits.degrees === degrees && gaits.exits === exits) return gaits;
    const { base, move } = this.profile;
    const network = networkOf(lattice, base, degrees);
    const gaits = { degrees, exits, sound: gaitOf(network, move, edges), crippled: gaitOf(network, move / 2, edges) };
    this.gaits.set(lattice, [...known, gaits]);
    return gaits;
  }
}

const troops = new WeakMap<Profile, Troop>();

export function troopOf(profile: Profile): Troop {
  let troop = troops.get(profile);
  if (!troop) {
    troop = new Troop(profile);
    troops.set(profile, troop);
  }
  return troop;
}
