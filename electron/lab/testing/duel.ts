import type { Profile, Scenario, SidePlan } from '#shared/battle/model';
import { forEachSide, NO_OPTIONS, type Side } from '#shared/battle/terms';

const shot: Profile['attack']['I'] = { dice: [20, 20], keep: 'A' };

const duellists: Profile = {
  name: 'Duellists',
  type: 'I',
  move: 10,
  base: { width: 4, depth: 2 },
  range: 30,
  attack: { I: shot, V: shot, W: shot },
  recovery: 4,
  doubles: null,
  event: null,
  silhouette: 'infantry',
  description: '',
};

const planOf = (side: Side): SidePlan => ({
  limits: { units: 1, walkers: 0, typeShare: 1 },
  zone: { edge: side === 'red' ? 'north' : 'south', depth: 10 },
  exits: [],
  goals: [{ kind: 'destroy', needed: { count: 1 }, objectivesCount: false }],
});

/** Two like units in the open, with guns that seldom need a second shot. The first to move wins, and that is Red. */
export const duel = (): Scenario => ({
  rules: { name: 'Duel', briefing: '', firstTurn: 'red', events: [], sides: forEachSide(planOf) },
  table: { width: 30, height: 30, terrain: [], walls: [] },
  options: { ...NO_OPTIONS, destroyedAt: 2, crippledAt: 1 },
  roster: [duellists],
  readyForces: forEachSide((side) => [{ profile: duellists.name, at: [15, side === 'red' ? 6 : 24, 0] }]),
});
