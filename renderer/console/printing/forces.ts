import { fightingProfile } from '#shared/armies/veterans';
import type { ArmiesView } from '#shared/armies/views';
import { factionFrom, factionOf, playersNamed } from '#shared/battle/factions';
import type { Battle, Scenario, Profile } from '#shared/battle/model';
import { troopNamed } from '#shared/battle/roster-copy';
import { startsUndisclosed } from '#shared/battle/scenario-edits';
import { isUndisclosed } from '#shared/battle/secrets';
import { isVeteran, SIDES, unitName, type Side } from '#shared/battle/terms';
import { provisoWords } from '#shared/flags';
import type { Pose } from '#shared/geometry/points';
import { capitalise, count } from '#shared/words';
import { GONE_WORDS } from '../../ui/figure-words';

export interface PrintedUnit {
  /** Its number. Hidden units are counted apart, so that the players' copy has no gap. */
  mark: string;
  name: string;
  profile: Profile;
  remark?: string;
  isVeteran?: boolean;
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

export const readyForcesOf = (scenario: Scenario): ReadyForce[] =>
  SIDES.map((side) => {
    const units = scenario.readyForces[side].flatMap((unit) => {
      const { profile: name, at, group, groupProviso, proviso } = unit;
      const provisos = [groupProviso, proviso].flatMap((each) => (each ? capitalise(provisoWords(each)) : []));
      const remark = [...(group ? [`In reserve: ${group}`] : []), ...provisos].join('. ') || undefined;
      const profile = troopNamed(scenario, side, name);
      return profile ? [{ name, profile, at, hidden: startsUndisclosed(unit), remark }] : [];
    });
    return { side, title: `${factionOf(scenario, side).whose} ready force`, units: marked(units) };
  });

export const battleForcesOf = ({ units, players, rules }: Battle): PrintedForce[] =>
  SIDES.map((side) => {
    const own = units.filter((unit) => unit.side === side).sort((a, b) => a.number - b.number);
    const printed = own.map((unit) => ({
      ...unit,
      name: unitName(unit),
      isVeteran: isVeteran(unit),
      hidden: isUndisclosed(unit),
      remark: unit.status === 'on-table' ? undefined : GONE_WORDS[unit.status],
    }));
    return {
      side,
      title: [factionOf({ rules }, side).name, playersNamed(players[side])].filter(Boolean).join(': '),
      units: marked(printed),
    };
  });

export const armiesOf = ({ units, identities, carriesDamage }: ArmiesView): PrintedForce[] =>
  SIDES.map((side) => {
    const serving = units.filter((unit) => unit.side === side && !unit.dismissed);
    const printed = serving.map(({ name, profile, damage, lost, kills, veteran }) => ({
      name,
      profile: fightingProfile({ profile, veteran }),
      isVeteran: veteran,
      permanent: carriesDamage ? damage : 0,
      remark: lost ? 'Lost' : kills > 0 ? count(kills, 'kill') : undefined,
    }));
    return { side, title: factionFrom(side, identities[side]).name, units: marked(printed) };
  });
