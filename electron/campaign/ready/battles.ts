// Each table and its forces look the same from both ends. Whatever a flag gives one side, it pays for.
import { z } from 'zod';
import type { Piece, Scenario, SidePlan } from '#shared/battle/model';
import type { ReadyUnit } from '#shared/battle/scenario-edits';
import { stamped } from '#shared/battle/terrain/stamps';
import { forEachSide, NO_OPTIONS, SIDES, type Look, type Side, type TerrainKind } from '#shared/battle/terms';
import { writtenScenarioEvent, writtenSpecialRules } from '#shared/battle/written';
import type { Point, Pose } from '#shared/geometry/points';
import { seeded } from '#shared/random';
import { ARMIES, ARMS, troopName, troopOf, type Arm } from './armies';
import { FIELDS, SHUSH_OFF, STAMP } from './flags';

const TABLE = { width: 72, height: 60 };
const BOTH = [...SIDES];

type Feature = [kind: TerrainKind, at: Point, size: Point, name?: string];

interface Written {
  name: string;
  briefing: string;
  notes: string;
  look: Look;
  /** In the middle of the table. */
  objective: [kind: TerrainKind, size: Point, name: string];
  /** The northern half. */
  terrain: Feature[];
  /** The Legion's places. The Guard's are opposite. */
  force: Partial<Record<Arm, Point>>;
  extra?: Partial<Record<Side, ReadyUnit[]>>;
  goals: SidePlan['goals'];
  turnLimit?: number;
  events: z.input<typeof writtenScenarioEvent>[];
  rules: z.input<typeof writtenSpecialRules>;
}

const opposite = ([x, y]: Point): Point => [TABLE.width - x, TABLE.height - y];
const placeFor = (side: Side, at: Point): Pose => [...(side === 'red' ? at : opposite(at)), 0];

function terrainOf({ name, objective, terrain }: Written): Piece[] {
  const random = seeded(name.length);
  const pairs = terrain.flatMap(([kind, at, size, called], index): Piece[] => {
    const piece = { ...stamped({ id: `n${index + 1}`, kind, at, size }, random), ...(called && { name: called }) };
    return [piece, { ...piece, id: `s${index + 1}`, outline: piece.outline.map(opposite) }];
  });
  const [kind, size, called] = objective;
  const middle = stamped({ id: 'middle', kind, at: [TABLE.width / 2, TABLE.height / 2], size, even: true }, random);
  return [...pairs, { ...middle, name: called, objective: true }];
}

function scenarioFrom(written: Written): Scenario {
  const { name, briefing, notes, look, force, extra, goals, turnLimit } = written;
  const planOf = (side: Side): SidePlan => ({
    identity: ARMIES[side],
    limits: { units: 6, walkers: 1, typeShare: 0.5 },
    zone: { edge: side === 'red' ? 'north' : 'south', depth: 15 },
    exits: [],
    goals,
    fixed: true,
  });
  const forceOf = (side: Side): ReadyUnit[] =>
    ARMS.flatMap((arm) => {
      const at = force[arm];
      const role = side === 'red' && arm === 'walker' && { role: 'stamp' };
      return at ? [{ profile: troopName(side, arm), at: placeFor(side, at), ...role }] : [];
    });
  const events = z.array(writtenScenarioEvent).parse(written.events);
  return {
    rules: {
      name,
      briefing,
      firstTurn: 'dice-off',
      events,
      sides: forEachSide(planOf),
      ...(turnLimit && { turnLimit }),
    },
    table: { ...TABLE, look, terrain: terrainOf(written), walls: [] },
    options: NO_OPTIONS,
    roster: SIDES.flatMap((side) => ARMS.map((arm) => troopOf(side, arm))),
    readyForces: forEachSide((side) => [...forceOf(side), ...(extra?.[side] ?? [])]),
    specialRules: writtenSpecialRules.parse(written.rules),
    notes,
  };
}

const STAMP_FALLS = {
  name: 'Out of ink',
  when: 'destroyed stamp',
  once: true,
  effects: ['announce The Big Stamp topples, and dates itself.', `set ${STAMP}`],
};

export const turnipFields = (): Scenario =>
  scenarioFrom({
    name: 'The Turnip Fields',
    briefing:
      'Somebody on Dunroamin borrowed a book 400 years ago. The fine is now one planet, and the Library has come to collect. Destroy two enemy units. Being alone at the Prize Turnip counts as one.',
    notes: 'A short battle, for learning the rules. Have the Legion’s players whisper.',
    look: 'grass',
    objective: ['hill', [11, 9], 'The Prize Turnip'],
    terrain: [
      ['wood', [12, 23], [14, 10], 'Orchard'],
      ['town', [57, 21], [11, 8], 'Barn'],
      ['water', [31, 18], [9, 5], 'Duck Pond'],
      ['rubble', [66, 6], [9, 7]],
    ],
    force: { rifles: [22, 11], skimmers: [11, 8], tanks: [44, 9], lances: [54, 11] },
    goals: [{ kind: 'destroy', needed: { count: 2 }, objectivesCount: true }],
    events: [
      { name: 'Mud', cards: 'K', effect: 'yellow token on enemy V' },
      { name: 'Tea Break', cards: 'Q', effect: 'ready on friend I' },
    ],
    rules: [
      {
        name: 'The sprinklers',
        when: 'turn 9',
        knownTo: BOTH,
        effects: ['announce Six o’clock: the sprinklers come on.', 'yellow token on all in The Prize Turnip'],
      },
    ],
  });

export const bandstandHill = (): Scenario =>
  scenarioFrom({
    name: 'Bandstand Hill',
    briefing:
      'The road to town runs past the bandstand, and the Legion means to have quiet there. Hold the bandstand when turn 30 ends, or destroy two enemy units before then.',
    notes: 'If the Big Stamp falls, the crew is spared it on the last night. Only you know that.',
    look: 'dust',
    objective: ['hill', [15, 12], 'The Bandstand'],
    terrain: [
      ['town', [13, 22], [12, 9], 'Tea Rooms'],
      ['wood', [56, 20], [14, 9], 'Shrubbery'],
      ['rock', [67, 29], [6, 6]],
      ['rubble', [28, 18], [9, 5], 'Deckchairs'],
    ],
    force: { rifles: [19, 11], heavies: [36, 12], skimmers: [9, 8], tanks: [45, 9], walker: [57, 8] },
    extra: {
      red: [
        {
          profile: troopName('red', 'lances'),
          at: placeFor('red', [28, 4]),
          group: 'The Noise Complaint',
          expected: true,
          groupProviso: { is: 'only if', flag: SHUSH_OFF },
        },
      ],
      blue: [
        {
          profile: troopName('blue', 'lances'),
          at: placeFor('blue', [28, 8]),
          proviso: { is: 'unless', flag: SHUSH_OFF },
        },
      ],
    },
    goals: [
      { kind: 'hold', count: 1 },
      { kind: 'destroy', needed: { count: 2 }, objectivesCount: false },
    ],
    turnLimit: 30,
    events: [
      { name: 'Oompah!', cards: 'K,Q', effect: 'ready on Blue', onlyIf: SHUSH_OFF },
      { name: 'Shhh!', cards: 'K', effect: 'red token on Blue', unless: SHUSH_OFF },
    ],
    rules: [
      {
        name: 'The tuba solo',
        when: 'turn 6',
        knownTo: BOTH,
        onlyIf: SHUSH_OFF,
        effects: ['announce The tuba solo begins. There is no escape.', 'pierce 3 on every Red I'],
      },
      {
        name: 'A noise complaint',
        when: 'turn 14',
        knownTo: BOTH,
        onlyIf: SHUSH_OFF,
        effects: ['announce Somebody has complained.', 'arrive The Noise Complaint'],
      },
      STAMP_FALLS,
    ],
  });

export const whisperFord = (): Scenario =>
  scenarioFrom({
    name: 'Whisper Ford',
    briefing:
      'The crew is shelved under “Nuisances”, and the van that holds them must cross the ford. Destroy three enemy units, as quietly as you can. Being alone in the ford counts as one.',
    notes:
      'Whoever wins, the crew slips out in the confusion. If the Big Stamp falls, they are spared it on the last night.',
    look: 'snow',
    objective: ['road', [12, 14], 'The Ford'],
    terrain: [
      ['water', [19, 30], [19, 8], 'The Murmur'],
      ['wood', [54, 20], [15, 8], 'Hush Wood'],
      ['hill', [14, 19], [13, 9]],
      ['rock', [68, 6], [6, 7]],
    ],
    force: { rifles: [23, 12], lances: [14, 11], heavies: [36, 12], skimmers: [6, 7], tanks: [45, 9], walker: [56, 8] },
    extra: {
      red: [
        { profile: troopName('red', 'rifles'), at: placeFor('red', [29, 5]), proviso: { is: 'only if', flag: FIELDS } },
      ],
    },
    goals: [{ kind: 'destroy', needed: { count: 3 }, objectivesCount: true }],
    events: [
      { name: 'Shhh!', cards: 'KH,KD', effect: 'yellow token on Blue' },
      { name: 'The Crew Bangs on the Van', cards: 'KC,KS', effect: 'yellow token on Red' },
      { name: 'Turnip in the Gears', cards: 'Q,10H,10D', effect: 'red token on Red V/W', onlyIf: FIELDS },
    ],
    rules: [STAMP_FALLS],
  });
