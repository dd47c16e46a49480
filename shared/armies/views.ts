import { factionFrom, type Factions, type Identity } from '../battle/factions';
import type { HouseRules } from '../battle/house-rules';
import type { Mustered, Outcome } from '../battle/model';
import { forEachSide, type Side } from '../battle/terms';
import type { HistoryLabels } from '../history';
import type { Reviewed } from './changes';
import type { StandingUnit } from './model';

/** One battle in a unit's service record. */
export interface Service {
  game: string;
  title: string;
  at: string;
  outcome: Outcome | null;
  kills: number;
  destroyed: boolean;
  damage: number;
}

/** A standing unit, with all that the ledger says of it. */
export interface UnitRecord extends StandingUnit {
  damage: number;
  lost: boolean;
  kills: number;
  timesLost: number;
  battles: Service[];
}

/** A standing unit as it would take the field today. Its `profile` is still its troop's: see `fightingProfile`. */
export interface CurrentRecord extends UnitRecord {
  veteran?: true;
}

export interface SideStanding {
  played: number;
  won: number;
  drawn: number;
  lost: number;
  unitsDestroyed: number;
  unitsLost: number;
}

/**
 * Where a battle's carry-over stands. `changed`: the battle has ended otherwise since it was carried over.
 * `reopened`: it is back in play. `uncounted`: it was started from another game. Only `carried` counts.
 */
export type CarryStatus = 'waiting' | 'carried' | 'changed' | 'reopened' | 'uncounted';

export interface CarryItem {
  game: string;
  title: string;
  at: string;
  outcome: Outcome | null;
  status: CarryStatus;
  isFork: boolean;
  /** How many units it carries, or could. */
  units: number;
  /** The titles of later battles that its damage and losses went into. */
  builtOn: string[];
}

export interface ReviewLine {
  unit: StandingUnit;
  /** Its damage before this entry. */
  before: number;
  /** Its kills in other battles. */
  kills: number;
  victims: string[];
  /** The name that a replacement would have. */
  successor: string;
  proposed: Reviewed;
}

/** A carry-over as the rules propose it. */
export interface Review {
  game: string;
  title: string;
  lasting: boolean;
  hasVeterans: boolean;
  /** The campaign's, at the battle's place in the ledger. */
  houseRules?: HouseRules;
  lines: ReviewLine[];
}

export interface ArmiesView {
  campaign: string;
  identities: Record<Side, Identity>;
  units: CurrentRecord[];
  carriesDamage: boolean;
  hasVeterans: boolean;
  /** The campaign's default. */
  houseRules: HouseRules;
  standings: Record<Side, SideStanding>;
  /** Latest first. */
  carryOvers: CarryItem[];
  /** What Undo and Redo would do. */
  labels: HistoryLabels;
}

export const armyFactions = ({ identities }: Pick<ArmiesView, 'identities'>): Factions =>
  forEachSide((side) => factionFrom(side, identities[side]));

/** A standing unit as a battle's set-up offers it. `barred` is why it cannot be fielded. */
export interface AvailableUnit {
  unit: Mustered;
  lost: boolean;
  barred: string | null;
}

export interface Muster {
  offers: Record<Side, AvailableUnit[]>;
  identities: Record<Side, Identity>;
  /** What the referee should know before fielding anyone. */
  cautions: string[];
}
