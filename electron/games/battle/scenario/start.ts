import type { NewBattle } from '#shared/battle/choices';
import { underFlags } from '#shared/battle/flags';
import type { Battle, Scenario, Profile } from '#shared/battle/model';
import { missingTroops, readyForceFault } from '#shared/battle/roster-copy';
import { forEachSide, SIDES } from '#shared/battle/terms';
import { battleFrom, withReadyForces } from '../content/catalogue';
import { afterCommand } from '../rules/after-command';

type Choices = Pick<NewBattle, 'ready' | 'bare' | 'tape' | 'options' | 'players'>;

/** With other troops to pick from. A fixed force keeps its own; a ready force that needs a missing troop is dropped. */
export function withRoster(scenario: Scenario, profiles: Profile[]): Scenario {
  const fixed = SIDES.filter((side) => scenario.rules.sides[side].fixed).flatMap((side) => scenario.readyForces[side]);
  const kept = scenario.roster.filter(({ name }) => fixed.some(({ profile }) => profile === name));
  const roster = [...profiles.filter(({ name }) => kept.every((troop) => troop.name !== name)), ...kept];
  const readyForces = forEachSide((side) =>
    missingTroops({ ...scenario, roster }, side).length === 0 ? scenario.readyForces[side] : [],
  );
  return { ...scenario, roster, readyForces };
}

const bared = (scenario: Scenario): Scenario => ({
  ...scenario,
  table: { ...scenario.table, terrain: [], walls: [] },
  pins: scenario.pins?.filter(({ piece }) => piece === undefined),
});

/** The starting state of a battle. It has no tie to the scenario that it came from. */
export function battleOn(
  prepared: Scenario,
  { ready, bare, tape, options, players }: Choices,
  flags: readonly string[] = [],
): Battle {
  const scenario = underFlags(prepared, flags);
  const battle = {
    ...battleFrom(bare && !ready ? bared(scenario) : scenario),
    // With a tape measure the app has no lines of sight to judge.
    options: tape && options.doubleBlind ? { ...options, doubleBlind: false } : options,
    players,
    ...(tape && { tape }),
  };
  const fielded = SIDES.filter((side) => ready || scenario.rules.sides[side].fixed);
  for (const side of fielded) {
    const fault = readyForceFault(scenario, side);
    // A fixed force of none is left for the referee to fill during set-up.
    if (fault === null || (!ready && scenario.readyForces[side].length === 0)) continue;
    const isFixed = scenario.rules.sides[side].fixed;
    throw new Error(
      `${fault} ${isFixed ? 'Put it right on the scenario’s Forces tab.' : 'Pick the forces during set-up instead.'}`,
    );
  }
  if (ready) return withReadyForces(battle);
  return fielded.reduce((state, side) => afterCommand(state, { do: 'take-ready-force', side }), battle);
}
