import type { Scenario, SidePlan } from '#shared/battle/model';
import { NO_OPTIONS, type Edge } from '#shared/battle/terms';
import { PUBLISHED_TABLE, starterRoster } from '../content/catalogue';

const planAt = (edge: Edge): SidePlan => ({
  limits: { units: 6, walkers: 1, typeShare: 0.5 },
  zone: { edge, depth: 15 },
  exits: [],
  goals: [{ kind: 'destroy', needed: { share: 0.5 }, objectivesCount: false }],
});

/** An empty table and a plain fight, which can be played as it is. */
export const blankScenario = (): Scenario => ({
  rules: {
    name: 'New scenario',
    briefing: '',
    firstTurn: 'dice-off',
    events: [],
    sides: { red: planAt('north'), blue: planAt('south') },
  },
  table: { ...PUBLISHED_TABLE, terrain: [], walls: [] },
  options: NO_OPTIONS,
  roster: starterRoster(),
  readyForces: { red: [], blue: [] },
});
