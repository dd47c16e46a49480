import { isReferee, type Viewer } from '../game/viewer';
import { changesFlag } from './flags';
import type { Scenario, SpecialRule, Unit } from './model';
import { startsUndisclosed, type ReadyUnit } from './scenario-edits';
import { forEachSide, SIDES, type Side } from './terms';

type Secretive = Partial<Pick<Unit, 'hidden' | 'status' | 'number'>>;

/** Whether it is hidden, or a reserve that the enemy does not expect. */
export const isUndisclosed = ({ hidden, status, number }: Secretive): boolean =>
  hidden === true || (status === 'reserve' && number === 0);

/** An undisclosed unit is known to the referee and to its own side. */
export const isSecretFrom = (viewer: Viewer, unit: Secretive & { side: Side }): boolean =>
  isUndisclosed(unit) && !isReferee(viewer) && !(viewer.is === 'side' && viewer.side === unit.side);

/** For a rule or an area. The public knows what both sides do. */
export const isKnownTo = (viewer: Viewer, { knownTo }: { knownTo: readonly Side[] }): boolean =>
  isReferee(viewer) || SIDES.every((side) => knownTo.includes(side) || (viewer.is === 'side' && viewer.side !== side));

/** With none known, nothing says that there are any. */
function thoseKnownTo<Thing extends { knownTo: Side[] }>(viewer: Viewer, things: Thing[] = []): Thing[] | undefined {
  const known = things.filter((thing) => isKnownTo(viewer, thing));
  return known.length > 0 ? known : undefined;
}

/** Without a role that would tell that a secret rule watches the unit. */
export function withKnownRole<Cast extends ReadyUnit | Unit>(
  viewer: Viewer,
  { specialRules }: Scenario,
  unit: Cast,
): Cast {
  if (unit.role === undefined) return unit;
  if (thoseKnownTo(viewer, specialRules)?.some(({ when }) => when.is === 'destroyed' && when.unit === unit.role))
    return unit;
  const plain = { ...unit };
  delete plain.role;
  return plain;
}

/** What a rule does to the campaign's flags is the referee's to know, even of a rule that is known. */
const withoutFlags = (rule: SpecialRule): SpecialRule =>
  rule.effects.some(changesFlag) ? { ...rule, effects: rule.effects.filter((effect) => !changesFlag(effect)) } : rule;

/** The side that a viewer is, if it is one. */
export const sideOf = (viewer: Viewer): Side | undefined =>
  SIDES.find((side) => viewer.is === 'side' && viewer.side === side);

/** A rule that an unseen unit has spent is still live as far as the viewer knows, until the fog is lifted. */
const rulesKnownTo = (viewer: Viewer, { specialRules, options }: Scenario): Scenario['specialRules'] =>
  thoseKnownTo(viewer, specialRules)?.map((rule) => {
    if (!rule.spentUnseenBy) return rule;
    const { spent, spentUnseenBy, ...live } = rule;
    const isUnseen = options.doubleBlind && spentUnseenBy.includes(sideOf(viewer) ?? 'public');
    return spent && !isUnseen ? { ...live, spent } : live;
  });

function briefingsKnownTo(viewer: Viewer, { briefings }: Scenario): Scenario['briefings'] {
  const side = sideOf(viewer);
  return side && briefings?.[side] ? { [side]: briefings[side] } : undefined;
}

/** A scenario as a viewer knows it. Every field is named, so that a new one does not compile until it is decided. */
export function scenarioKnownTo(viewer: Viewer, scenario: Scenario): Scenario {
  if (isReferee(viewer)) return scenario;
  const { rules, table, options, roster, sideRosters, readyForces } = scenario;
  return {
    rules,
    table,
    options,
    roster,
    sideRosters,
    readyForces: forEachSide((side) =>
      readyForces[side]
        .filter(
          (unit) => !isSecretFrom(viewer, { side, hidden: options.doubleBlind === true || startsUndisclosed(unit) }),
        )
        .map((unit) => withKnownRole(viewer, scenario, unit)),
    ),
    notes: undefined,
    pins: undefined,
    briefings: briefingsKnownTo(viewer, scenario),
    specialRules: rulesKnownTo(viewer, scenario)?.map(withoutFlags),
    areas: thoseKnownTo(viewer, scenario.areas),
    rosterSource: undefined,
  } satisfies Record<keyof Scenario, unknown>;
}
