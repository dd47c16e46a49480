import type { Battle, Scenario, Unit, Watcher } from '#shared/battle/model';
import { startsUndisclosed } from '#shared/battle/scenario-edits';
import { isSecretFrom, isUndisclosed, scenarioKnownTo, sideOf, withKnownRole } from '#shared/battle/secrets';
import type { Side } from '#shared/battle/terms';
import { AS_PUBLIC, isReferee, type Viewer } from '#shared/game/viewer';
import { beliefOf, isFogged } from './fog';

export const isHidden = (unit: Unit): boolean => unit.hidden === true;

export const hasHidden = (battle: Battle): boolean => battle.units.some(isHidden);

const hasSecrets = (battle: Battle): boolean =>
  battle.notes !== undefined ||
  battle.pins !== undefined ||
  battle.briefings !== undefined ||
  battle.options.doubleBlind !== undefined ||
  battle.specialRules !== undefined ||
  battle.areas !== undefined ||
  battle.overdue !== undefined ||
  battle.units.some(isUndisclosed) ||
  battle.readyForces.red.some(startsUndisclosed) ||
  battle.readyForces.blue.some(startsUndisclosed);

function unitsKnownTo(viewer: Viewer, battle: Battle, withheld: readonly Unit[]): Unit[] {
  const { units, phase } = battle;
  const known = units.filter((unit) => !isSecretFrom(viewer, unit) && !withheld.includes(unit));
  const isKnown = (id: string | undefined): boolean => known.some((unit) => unit.id === id);
  // The very same list, so that what has been worked out for the referee serves the viewer too.
  if (
    known.length === units.length &&
    units.every(({ attackedBy, role, sightings }) => !role && !sightings && (!attackedBy || isKnown(attackedBy)))
  )
    return units;
  // In set-up the numbers close up, as they do when a unit is hidden then.
  const gapsBefore = ({ side, number }: Unit): number =>
    phase === 'set-up' ? withheld.filter((other) => other.side === side && other.number < number).length : 0;
  return known
    .map((unit) => withKnownRole(viewer, battle, unit))
    .map(({ attackedBy, sightings, ...unit }) => ({
      ...unit,
      number: unit.number - gapsBefore(unit),
      ...(isKnown(attackedBy) && { attackedBy }),
    }));
}

type Belief = ReturnType<typeof beliefOf> & Pick<Battle, 'specialRules'>;

const beliefs = new WeakMap<Unit[], Partial<Record<Watcher, Belief>>>();

/** The same units give the very same list, so that a drag's routes are kept from one frame to the next. */
function throughFog(viewer: Viewer, battle: Battle, withheld: readonly Unit[]): Pick<Battle, 'units' | 'belief'> {
  const { units, specialRules } = battle;
  const of = sideOf(viewer) ?? 'public';
  const all = withheld.length === 0 ? units : units.filter((unit) => !withheld.includes(unit));
  const kept = beliefs.get(all) ?? {};
  let known = kept[of];
  if (!known || known.specialRules !== specialRules) {
    known = {
      specialRules,
      ...beliefOf(
        of,
        all.map((unit) => withKnownRole(viewer, battle, unit)),
      ),
    };
    beliefs.set(all, { ...kept, [of]: known });
  }
  return { units: known.units, belief: { of, remembered: known.remembered } };
}

/**
 * A battle as a viewer knows it. `withheld` are units that were in sight then, but are secret now. Every field is
 * named, so that a new one does not compile until it is decided. The starting strengths are public, as the score is.
 */
export function battleKnownTo(viewer: Viewer, battle: Battle, withheld: readonly Unit[] = []): Battle {
  if (isReferee(viewer) || battle.belief || (withheld.length === 0 && !hasSecrets(battle))) return battle;
  const { players, tape, holders, doubted, placing, starting, turn, side, phase, drawn } = battle;
  const { ready, acted, recovered, result, setAside, overtime } = battle;
  const play = {
    ...{ players, tape, holders, doubted, placing, starting, turn, side, phase, drawn },
    ...{ ready, acted, recovered, result, setAside, overtime },
    ...{ due: undefined, overdue: undefined, flagged: undefined },
    belief: undefined,
    ...(isFogged(battle) ? throughFog(viewer, battle, withheld) : { units: unitsKnownTo(viewer, battle, withheld) }),
  } satisfies Record<Exclude<keyof Battle, keyof Scenario>, unknown>;
  return { ...scenarioKnownTo(viewer, battle), ...play };
}

export const publicBattle = (battle: Battle): Battle => battleKnownTo(AS_PUBLIC, battle);

export const battleAsSeenBy = (battle: Battle, side: Side): Battle => battleKnownTo({ is: 'side', side }, battle);
