import { z } from 'zod';
import type { NewBattle } from '#shared/battle/choices';
import {
  options,
  readyUnit,
  scenario as scenarioSchema,
  scenarioRules,
  table as tableSchema,
  type Battle,
  type Scenario,
  type Profile,
  type ScenarioRules,
  type Table,
} from '#shared/battle/model';
import { forEachSide, NO_OPTIONS, SIDES } from '#shared/battle/terms';
import {
  toPose,
  writtenAreas,
  writtenSpecialRules,
  writtenEvent,
  writtenPose,
  writtenProfile,
  writtenTerrain,
} from '#shared/battle/written';
import { STARTER } from '#shared/troops/terms';
import { afterCommand } from '../rules/after-command';
import ownScenarios from './own-scenarios.json';
import roster from './roster.json';
import scenarios from './scenarios.json';
import tables from './tables.json';

export const SCENARIO_IDS = ['pitched-battle', 'breakthrough'] as const satisfies (keyof typeof scenarios)[];

/** Both published scenarios are played on a table of this size. */
export const PUBLISHED_TABLE = { width: 60, height: 60 };

export const PUBLISHED_TABLE_NAMES = tables.map((table) => table.name);

/** Each scenario of our own has one table, which goes by its name. */
export const TABLE_NAMES = [...PUBLISHED_TABLE_NAMES, ...ownScenarios.map((own) => own.rules.name)];

const writtenRules = scenarioRules.extend({ events: z.array(writtenEvent) });

export const publishedRules = (id: (typeof SCENARIO_IDS)[number]): ScenarioRules => writtenRules.parse(scenarios[id]);

export const starterRoster = (): Profile[] => roster.map((profile) => writtenProfile.parse(profile));

const force = z.array(readyUnit.extend({ at: writtenPose.transform((at) => toPose(at)) }));

const forcesOfBoth = z.object({ red: force, blue: force });

const writtenTable = z.object({
  scenario: z.enum(SCENARIO_IDS),
  look: tableSchema.shape.look,
  terrain: writtenTerrain,
  forces: forcesOfBoth,
});

const writtenWall = tableSchema.shape.walls.element.omit({ id: true });

const writtenScenario = z.object({
  rules: writtenRules,
  table: tableSchema.extend({
    terrain: writtenTerrain,
    walls: z.array(writtenWall).transform((walls) => walls.map((wall, index) => ({ id: `w${index + 1}`, ...wall }))),
  }),
  forces: forcesOfBoth,
  areas: writtenAreas.optional(),
  specialRules: writtenSpecialRules.optional(),
  notes: z.string().optional(),
  options: options.partial().optional(),
  briefings: scenarioSchema.shape.briefings,
});

/** A battle with no units yet, about to be set up. */
export const emptyBattle = (plan: ScenarioRules, table: Table): Battle => ({
  rules: plan,
  table,
  options: NO_OPTIONS,
  players: forEachSide(() => ''),
  roster: [],
  readyForces: forEachSide(() => []),
  units: [],
  starting: forEachSide(() => 0),
  turn: 0,
  side: 'red',
  phase: 'set-up',
  drawn: [],
  result: null,
});

export function builtInScenario(table: string): Scenario {
  const own = ownScenarios.find((each) => each.rules.name === table);
  if (own) {
    const { forces, ...rest } = writtenScenario.parse(own);
    return { ...rest, options: { ...NO_OPTIONS, ...rest.options }, roster: starterRoster(), readyForces: forces };
  }
  const written = tables.find(({ name }) => name === table);
  if (!written) throw new Error(`There is no table called "${table}". The tables are: ${TABLE_NAMES.join(', ')}.`);
  const { scenario: id, look, terrain, forces } = writtenTable.parse(written);
  return {
    rules: publishedRules(id),
    table: { ...PUBLISHED_TABLE, terrain, walls: [], ...(look && { look }) },
    options: NO_OPTIONS,
    roster: starterRoster(),
    readyForces: forces,
  };
}

/** One of our own scenarios, as the library keeps a copy of it. */
export const fromStarterRoster = (scenario: Scenario): Scenario => ({
  ...scenario,
  rosterSource: { id: STARTER, renames: [] },
});

/** A battle with its own copy of a scenario, about to be set up. It has no tie to a roster. */
export function battleFrom(scenario: Scenario): Battle {
  const battle = { ...emptyBattle(scenario.rules, scenario.table), ...scenario };
  delete battle.rosterSource;
  return battle;
}

/** The battle with the forces that come with it deployed, and ready for its first turn. */
export function withReadyForces(battle: Battle): Battle {
  const setUp = [...SIDES.map((side) => ({ do: 'take-ready-force', side }) as const), { do: 'begin' } as const];
  return setUp.reduce(afterCommand, battle);
}

/** The starting state of a battle on a ready-made table. */
export function startingBattle(choices: Pick<NewBattle, 'table' | 'ready'> & Partial<NewBattle>): Battle {
  const empty = battleFrom(builtInScenario(choices.table));
  const battle = { ...empty, options: choices.options ?? empty.options, players: choices.players ?? empty.players };
  return choices.ready ? withReadyForces(battle) : battle;
}
