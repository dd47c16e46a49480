import type { NewBattle } from '#shared/battle/choices';
import type { Battle, Scenario, Profile } from '#shared/battle/model';
import { forEachSide, SIDE_NAMES, SIDES } from '#shared/battle/terms';
import { run } from '../../../engine/run';
import { battleFrom, withReadyForces } from '../content/catalogue';
import { battleRules } from '../rules/rules';

type Choices = Pick<NewBattle, 'ready' | 'bare' | 'tape' | 'options' | 'players'>;

/** With other troops to pick from. A fixed force keeps its own; a ready force that needs a missing troop is dropped. */
export function withRoster(scenario: Scenario, profiles: Profile[]): Scenario {
  const fixed = SIDES.filter((side) => scenario.rules.sides[side].fixed).flatMap((side) => scenario.readyForces[side]);
  const kept = scenario.roster.filter(({ name }) => fixed.some(({ profile }) => profile === name));
  const roster = [...profiles.filter(({ name }) => kept.every((troop) => troop.name !== name)), ...kept];
  const readyForces = forEachSide((side) => {
    const force = scenario.readyForces[side];
    return force.every(({ profile }) => roster.some(({ name }) => name === profile)) ? force : [];
  });
  return { ...scenario, roster, readyForces };
}

const bared = (scenario: Scenario): Scenario => ({
  ...scenario,
  table: { ...scenario.table, terrain: [], walls: [] },
  pins: scenario.pins?.filter(({ piece }) => piece === undefined),
});

/** The starting state of a battle. It has no tie to the scenario that it came from. */
export function battleOn(scenario: Scenario, { ready, bare, tape, options, players }: Choices): Battle {
  const battle = {
    ...battleFrom(bare && !ready ? bared(scenario) : scenario),
    options,
    players,
    ...(tape && { tape }),
  };
  if (!ready) {
    const fixed = SIDES.filter((side) => scenario.rules.sides[side].fixed);
    return fixed.reduce(
      (state, side) => run(battleRules, state, { do: 'take-ready-force', side }, () => ({})).state,
      battle,
    );
  }
  for (const side of SIDES) {
    if (scenario.readyForces[side].some(({ profile }) => scenario.roster.some(({ name }) => name === profile)))
      continue;
    throw new Error(`${SIDE_NAMES[side]} has no ready units in this scenario. Pick the forces during set-up instead.`);
  }
  return withReadyForces(battle);
}
