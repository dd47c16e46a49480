import type { ArmiesView } from '#shared/armies/views';
import type { Battle, Scenario, Profile } from '#shared/battle/model';
import { SIDE_NAMES, SIDES, unitName, type Side } from '#shared/battle/terms';
import type { Pose } from '#shared/geometry/points';
import { count } from '#shared/words';
import { GONE_WORDS } from '../../ui/figure-words';

export interface PrintedUnit {
  /** Its number. Hidden units are counted apart, so that the players' copy has no gap. */
  mark: string;
  name: string;
  profile: Profile;
  remark?: string;
  permanent?: number;
  temporary?: number;
  yellow?: boolean;
  red?: boolean;
  hidden?: boolean;
}

export interface PrintedForce<Unit = PrintedUnit> {
  side: Side;
  title: string;
  units: Unit[];
}

export type ReadyForce = PrintedForce<PrintedUnit & { at: Pose }>;

const titled = (side: Side, name: string): string => (name ? `${SIDE_NAMES[side]}: ${name}` : SIDE_NAMES[side]);

function marked<Unit extends Omit<PrintedUnit, 'mark'> & { number?: number }>(
  units: Unit[],
): (Unit & { mark: string })[] {
  const seen = units.filter(({ hidden }) => !hidden);
  const unseen = units.filter(({ hidden }) => hidden);
  return [
    ...seen.map((unit, index) => ({ ...unit, mark: String(unit.number ?? index + 1) })),
    ...unseen.map((unit, index) => ({ ...unit, mark: `H${index + 1}` })),
  ];
}

export const readyForcesOf = ({ readyForces, roster }: Scenario): ReadyForce[] =>
  SIDES.map((side) => {
    const units = readyForces[side].flatMap(({ profile: name, at, hidden }) => {
      const profile = roster.find((troop) => troop.name === name);
      return profile ? [{ name, profile, at, hidden }] : [];
    });
    return { side, title: `${SIDE_NAMES[side]}’s ready force`, units: marked(units) };
  });

export const battleForcesOf = ({ units, players }: Battle): PrintedForce[] =>
  SIDES.map((side) => {
    const own = units.filter((unit) => unit.side === side).sort((a, b) => a.number - b.number);
    const printed = own.map((unit) => ({
      ...unit,
      name: unitName(unit),
      remark: unit.status === 'on-table' ? undefined : GONE_WORDS[unit.status],
    }));
    return { side, title: titled(side, players[side]), units: marked(printed) };
  });

export const armiesOf = ({ units, names, carriesDamage }: ArmiesView): PrintedForce[] =>
  SIDES.map((side) => {
    const serving = units.filter((unit) => unit.side === side && !unit.dismissed);
    const printed = serving.map(({ name, profile, damage, lost, kills }) => ({
      name,
      profile,
      permanent: carriesDamage ? damage : 0,
      remark: lost ? 'Lost' : kills > 0 ? count(kills, 'kill') : undefined,
    }));
    return { side, title: titled(side, names[side]), units: marked(printed) };
  });
