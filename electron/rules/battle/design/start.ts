import type { NewBattle } from '#shared/battle/choices';
import type { Battle, Design, Profile } from '#shared/battle/model';
import { forEachSide, SIDE_NAMES, SIDES } from '#shared/battle/terms';
import { run } from '../../../engine/run';
import { battleFrom, withReadyForces } from '../content/catalogue';
import { battleRules } from '../rules';

type Choices = Pick<NewBattle, 'ready' | 'bare' | 'tape' | 'options' | 'players'>;

/** With other troops to pick from. A fixed force keeps its own; a ready force that needs a missing troop is dropped. */
export function withRoster(design: Design, profiles: Profile[]): Design {
  const fixed = SIDES.filter((side) => design.scenario.sides[side].fixed).flatMap((side) => design.readyForces[side]);
  const kept = design.roster.filter(({ name }) => fixed.some(({ profile }) => profile === name));
  const roster = [...profiles.filter(({ name }) => kept.every((troop) => troop.name !== name)), ...kept];
  const readyForces = forEachSide((side) => {
    const force = design.readyForces[side];
    return force.every(({ profile }) => roster.some(({ name }) => name === profile)) ? force : [];
  });
  return { ...design, roster, readyForces };
}

const bared = (design: Design): Design => ({
  ...design,
  table: { ...design.table, terrain: [], walls: [] },
  pins: design.pins?.filter(({ piece }) => piece === undefined),
});

/** The starting state of a battle. It has no tie to the design that it came from. */
export function battleOn(design: Design, { ready, bare, tape, options, players }: Choices): Battle {
  const battle = { ...battleFrom(bare && !ready ? bared(design) : design), options, players, ...(tape && { tape }) };
  if (!ready) {
    const fixed = SIDES.filter((side) => design.scenario.sides[side].fixed);
    return fixed.reduce(
      (state, side) => run(battleRules, state, { do: 'take-ready-force', side }, () => ({})).state,
      battle,
    );
  }
  for (const side of SIDES) {
    if (design.readyForces[side].some(({ profile }) => design.roster.some(({ name }) => name === profile))) continue;
    throw new Error(`${SIDE_NAMES[side]} has no ready units in this scenario. Pick the forces during set-up instead.`);
  }
  return withReadyForces(battle);
}
