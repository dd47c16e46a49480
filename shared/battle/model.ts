import { z } from 'zod';
import { amount, card, dicePair, die, flagChange, id, name, picture, point, pose, proviso, text } from '../schemas';
import { EFFECT_KINDS, isSized, TABLE_EFFECT_KINDS } from './effect-table';
import { EMBLEMS } from './factions';
import { HOUSE_RULES, type HouseRule } from './house-rules';
import { COLOUR_CHOICES } from './side-colours';
import { EDGES, FAMILIES, LOOKS, MOST_EFFECTS, SIDES, SILHOUETTES, TERRAIN_KINDS, UNIT_TYPES } from './terms';
import { MOST_SIDES, MOST_TRAY_DICE } from './tray';
import { battleResult, goal } from './victory-schemas';

export const side = z.enum(SIDES);
export const unitType = z.enum(UNIT_TYPES);
export const length = z.number().min(0).max(10_000);
const bySide = <T extends z.ZodType>(schema: T) => z.object({ red: schema, blue: schema });

const whom = z.union([
  z.object({ who: z.enum(['self', 'target', 'nearby', 'entering']) }),
  z.object({ who: z.enum(['friend', 'enemy', 'red', 'blue']), types: z.array(unitType) }),
  z.object({ who: z.literal('every'), side, types: z.array(unitType) }),
  z.object({ who: z.literal('all in'), area: name }),
]);

/** An effect's N. */
const effectAmount = z.union([amount, z.object({ die })]);

const effect = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(EFFECT_KINDS.filter(isSized)), amount: effectAmount, whom }),
  z.object({ kind: z.enum(EFFECT_KINDS).exclude(EFFECT_KINDS.filter(isSized)), whom }),
  z.object({ kind: z.literal('note'), text }),
]);

/** `trigger` is as it was written, and `cards` are the cards that it stands for. */
const cardEvent = z.object({ name, trigger: text, cards: z.array(card), effect });

const when = z.discriminatedUnion('is', [
  z.object({ is: z.literal('turn'), turn: amount.min(1) }),
  z.object({ is: z.literal('enter'), area: name, side: side.nullable(), types: z.array(unitType) }),
  /** `unit` is a ready unit's role, or the id of a unit in the battle. */
  z.object({ is: z.literal('destroyed'), unit: id }),
  z.object({ is: z.literal('by hand') }),
]);

/** `what` is the group, text, door, area, piece or flag. */
const tableEffect = z.object({ kind: z.enum(TABLE_EFFECT_KINDS), what: text });

/** The sides that know of it. With none, it is the referee's alone. */
const knownTo = z.array(side).max(2);

/** Who keeps track of units in a double-blind battle: each side of its enemy's, and the public of both sides'. */
export const watcher = z.enum([...SIDES, 'public']);

/** A scenario rule. */
export const specialRule = z.object({
  id,
  name,
  when,
  effects: z.array(z.union([effect, tableEffect])).max(MOST_EFFECTS),
  once: z.boolean(),
  knownTo,
  proviso: proviso.optional(),
  /** In a battle: it has fired for the last time, or the referee has skipped it. */
  spent: z.boolean().optional(),
  /** In a double-blind battle: those who did not see the unit that spent it, and so take it to be live. */
  spentUnseenBy: z.array(watcher).optional(),
});

export const area = z.object({ id, name, outline: z.array(point).min(3), knownTo });

/** A rule that has fired and is still to be resolved. With `unsure`, the referee is to say whether the unit entered. */
export const dueRule = z.object({ rule: id, entering: id.optional(), unsure: z.boolean().optional() });

const sides = z.int().min(1).max(MOST_SIDES);

/** What came up in the dice tray. */
export const trayThrow = z.object({
  rolls: z
    .array(z.object({ sides, face: sides }))
    .min(1)
    .max(MOST_TRAY_DICE),
  plus: z.int().min(-MOST_SIDES).max(MOST_SIDES),
  secret: z.boolean(),
});

const size = length.positive();

export const profile = z.object({
  name,
  type: unitType,
  move: length,
  base: z.union([z.object({ width: size, depth: size }), z.object({ diameter: size })]),
  range: length.nullable(),
  attack: z.object({ I: dicePair, V: dicePair, W: dicePair }),
  recovery: die,
  doubles: effect.nullable(),
  event: cardEvent.nullable(),
  silhouette: z.enum(SILHOUETTES),
  /** Without it, the models are human. */
  family: z.enum(FAMILIES).optional(),
  /** Shown in place of the models. */
  picture: picture.optional(),
  description: text,
});

export const piece = z.object({
  id,
  kind: z.enum(TERRAIN_KINDS),
  name: name.optional(),
  outline: z.array(point).min(3),
  going: z.enum(['open', 'rough', 'impassable']),
  sight: z.enum(['clear', 'screens', 'solid']),
  raised: z.boolean(),
  cover: z.boolean(),
  objective: z.boolean(),
});

const wall = z.object({
  id,
  points: z.array(point).min(2),
  door: z.enum(['open', 'closed']).nullable(),
  /** A door that the computer leaves to the referee. */
  locked: z.boolean().optional(),
  /** It can be seen through. A door is never one. */
  window: z.boolean().optional(),
});

export const table = z.object({
  width: size,
  height: size,
  terrain: z.array(piece),
  walls: z.array(wall),
  look: z.enum(LOOKS).optional(),
  /** A map or a photo, which covers the table exactly. */
  picture: picture.optional(),
});

/** A secret marker or note, pinned to the table or to the piece of terrain that it names. */
export const pin = z.object({ id, at: point, text, piece: id.optional() });

export const identity = z.object({
  name: name.optional(),
  plural: z.boolean().optional(),
  emblem: z.enum(EMBLEMS).optional(),
  colour: z.enum([...COLOUR_CHOICES.red, ...COLOUR_CHOICES.blue]).optional(),
});

const sidePlan = z.object({
  identity: identity.optional(),
  /** `typeShare` is the largest share of the army that may be of one type. */
  limits: z.object({ units: amount, walkers: amount, typeShare: z.number().min(0).max(1) }),
  zone: z.object({ edge: z.enum(EDGES), depth: length }),
  exits: z.array(z.enum(EDGES)),
  goals: z.array(goal),
  /** The side fields the force that comes with the scenario, and the limits do not apply. */
  fixed: z.boolean().optional(),
});

export const scenarioRules = z.object({
  name,
  briefing: text,
  firstTurn: z.enum([...SIDES, 'dice-off']),
  events: z.array(cardEvent.extend({ proviso: proviso.optional() })),
  sides: bySide(sidePlan),
  /** The battle ends after this many turns, counting each side's. */
  turnLimit: amount.min(1).optional(),
});

const figure = (rule: HouseRule) => z.int().min(HOUSE_RULES[rule].min).max(HOUSE_RULES[rule].max).optional();

/** A figure that is left out is the printed one. Read them with `numbersOf`. */
export const houseRules = z.object({
  crippledAt: figure('crippledAt'),
  destroyedAt: figure('destroyedAt'),
  supportBonus: figure('supportBonus'),
  actionsPerTurn: figure('actionsPerTurn'),
});

export const options = houseRules.extend({
  cover: amount,
  supportSeesTargetOnly: z.boolean(),
  redWinsWhenBlueCannot: z.boolean(),
  /** Each side knows only what its units see. */
  doubleBlind: z.boolean().optional(),
});

/** What play changes about a unit, and the referee can set. */
export const condition = z.object({
  at: pose,
  temporary: amount,
  permanent: amount,
  yellow: z.boolean(),
  red: z.boolean(),
  status: z.enum(['on-table', 'destroyed', 'exited', 'reserve']),
});

/** What a watcher knows of a unit: its own number for it, and while it is out of sight, the state that it last knew. */
export const sighting = z.object({
  number: amount,
  inSight: z.boolean(),
  last: condition.optional(),
  /** The turn in which it went out of sight. */
  lostOn: amount.optional(),
});

/** Which of a standing army's units this is, the permanent damage that it brought, and whether it ranks as a veteran. */
const veteran = z.object({ id, name, brought: amount, promoted: z.boolean().optional() });

/** A standing army's unit, as it is handed to a battle. */
export const mustered = z.object({ veteran, profile });

export const unit = condition.extend({
  id,
  side,
  number: amount,
  profile,
  veteran: veteran.optional(),
  /** The primary of the last attack on it. */
  attackedBy: id.optional(),
  /** The players know nothing of it. Its number is 0 until it is revealed. */
  hidden: z.boolean().optional(),
  /** While it is in reserve. A reserve that the enemy does not know of has the number 0 until it arrives. */
  group: name.optional(),
  /** What the scenario's rules call it. */
  role: id.optional(),
  /** It joined after the battle began, so it is not one of the starting units. */
  late: z.boolean().optional(),
  /** In a tape-measure battle: the referee has said that it is in cover, and it has not moved since. */
  covered: z.boolean().optional(),
  /** In a double-blind battle. A watcher with none has never known of it. */
  sightings: z.partialRecord(watcher, sighting).optional(),
});

export const turnPhase = z.enum(['event', 'action', 'recovery']);
export const phase = z.enum(['set-up', 'dice-off', ...turnPhase.options]);
export const { outcome } = battleResult.shape;
export const players = bySide(name);
export const strengths = bySide(amount);

/** Every change of a troop's name in a roster, in order. Ready units go by name, and follow these. */
const renames = z.array(z.object({ from: name, to: name }));

export const roster = z.object({ name, profiles: z.array(profile), renames: renames.optional() });

/** A copy of the library's roster with that id, as it was at the time. */
export const sideRoster = roster.extend({ id });

export const readyUnit = z.object({
  profile: name,
  at: pose,
  hidden: z.boolean().optional(),
  /** With a group it starts in reserve, and `at` is its planned place. The enemy knows of it only if it is `expected`. */
  group: name.optional(),
  expected: z.boolean().optional(),
  role: id.optional(),
  proviso: proviso.optional(),
  /** Each of a group's members has the same. */
  groupProviso: proviso.optional(),
});

export const battle = z.object({
  rules: scenarioRules,
  table,
  options,
  players,
  /** The profiles from which units can be added. */
  roster: z.array(profile),
  /** A side that has a roster of its own picks from that instead. Read them with `rosterOf`. */
  sideRosters: bySide(sideRoster).partial().optional(),
  /** The armies that come with the table. */
  readyForces: bySide(z.array(readyUnit)),
  /** The referee's secrets. They stay out of the scenario and the table, which the TV is sent. */
  notes: text.optional(),
  pins: z.array(pin).optional(),
  /** In a double-blind battle: what each side is told in private. */
  briefings: bySide(text).partial().optional(),
  specialRules: z.array(specialRule).optional(),
  areas: z.array(area).optional(),
  /** In order. Play waits for these, and so does victory. */
  due: z.array(dueRule).optional(),
  /** What its rules have done to the campaign's flags, in order. */
  flagged: z.array(flagChange).optional(),
  /** The reserves that found no room to arrive, and try again as each turn begins. */
  overdue: z.array(id).optional(),
  /** Played with a tape measure on the group's own table: where units stand is not kept. */
  tape: z.boolean().optional(),
  /** In a tape-measure battle: the objectives that the referee has said each side holds. */
  holders: bySide(z.array(id)).optional(),
  /** In a tape-measure battle: the objectives about which the referee is still to be asked. */
  doubted: z.array(id).optional(),
  /** How many major pieces the players take turns to place during set-up. */
  placing: amount.optional(),
  /** The sides that have said, from their own devices, that they have deployed. */
  ready: z.array(side).optional(),
  units: z.array(unit),
  /** How many units each side began with. */
  starting: strengths,
  turn: z.int().min(0),
  side,
  phase,
  /** With several actions to a turn: how many have been taken in this action phase. */
  acted: amount.optional(),
  drawn: z.array(card),
  result: battleResult.nullable(),
  /** This turn's recovery is done, but the next turn has not begun: the battle ended there, or a question is open. */
  recovered: z.boolean().optional(),
  /** A result that the referee has chosen to play on from. It does not count while the position gives just that. */
  setAside: battleResult.optional(),
  /** The referee has chosen to play on past the turn limit. */
  overtime: z.boolean().optional(),
  /** Never saved. It marks a double-blind battle as one watcher knows it, with the units that it has seen and lost. */
  belief: z.object({ of: watcher, remembered: z.array(unit.extend({ lostOn: amount })) }).optional(),
});

/** A scenario as it is prepared: all of a battle that is settled before anyone sits down. */
export const scenario = battle
  .pick({
    rules: true,
    table: true,
    options: true,
    roster: true,
    sideRosters: true,
    readyForces: true,
    notes: true,
    pins: true,
    briefings: true,
    specialRules: true,
    areas: true,
  })
  .extend({
    /** The roster that the troops were copied from, with its renames at the time. */
    rosterSource: z.object({ id, renames }).optional(),
  });

export type Scenario = z.infer<typeof scenario>;
export type Roster = z.infer<typeof roster>;
export type SideRoster = z.infer<typeof sideRoster>;
export type Rename = z.infer<typeof renames>[number];
export type Pin = z.infer<typeof pin>;
export type Whom = z.infer<typeof whom>;
export type Effect = z.infer<typeof effect>;
/** An effect that the app applies itself, to the units that it reaches. */
export type UnitEffect = Extract<Effect, { whom: Whom }>;
export type TableEffect = z.infer<typeof tableEffect>;
export type RuleEffect = Effect | TableEffect;
export type When = z.infer<typeof when>;
export type SpecialRule = z.infer<typeof specialRule>;
export type DueRule = z.infer<typeof dueRule>;
export type Area = z.infer<typeof area>;
export type Amount = z.infer<typeof effectAmount>;
export type CardEvent = z.infer<typeof cardEvent>;
export type ScenarioEvent = ScenarioRules['events'][number];
export type Profile = z.infer<typeof profile>;
export type Piece = z.infer<typeof piece>;
export type Wall = z.infer<typeof wall>;
export type Table = z.infer<typeof table>;
export type SidePlan = z.infer<typeof sidePlan>;
export type ScenarioRules = z.infer<typeof scenarioRules>;
export type Options = z.infer<typeof options>;
export type Condition = z.infer<typeof condition>;
export type Watcher = z.infer<typeof watcher>;
export type Sighting = z.infer<typeof sighting>;
export type Mustered = z.infer<typeof mustered>;
export type Unit = z.infer<typeof unit>;
export type Phase = z.infer<typeof phase>;
export type Outcome = z.infer<typeof outcome>;
export type Remembered = NonNullable<Battle['belief']>['remembered'][number];
export type Battle = z.infer<typeof battle>;
