import { z } from 'zod';
import { table } from '../battle/model';
import { amount, id, name, picture, point, proviso, text } from '../schemas';
import { BACKDROPS, CREATURES, FACE_PARTS } from './looks';
import {
  DIFFICULTIES,
  MARKER_SIZES,
  MOST_GUMPTION,
  MOST_HEAT,
  MOST_SEGMENTS,
  OUTLOOKS,
  RESPONSES,
  SITUATIONS,
  TWISTS,
} from './terms';

/** The most heroes, opponents or threats in a scuffle, and the most of any list on a sheet. */
export const MOST_LISTED = 100;

const few = <T extends z.ZodType>(item: T) => z.array(item).max(MOST_LISTED);
const colour = z.string().regex(/^#[0-9a-f]{6}$/i);
const gumption = z.int().min(0).max(MOST_GUMPTION);

export const heat = z.int().min(0).max(MOST_HEAT);
export const shift = z.int().min(-9999).max(9999);

const faceParts = z.object({
  head: z.enum(FACE_PARTS.head),
  hairdo: z.enum(FACE_PARTS.hairdo),
  helmet: z.enum(FACE_PARTS.helmet),
  extra: z.enum(FACE_PARTS.extra),
  outfit: z.enum(FACE_PARTS.outfit),
});

const face = z.object({
  kind: z.literal('face'),
  suit: colour,
  skin: colour,
  hair: colour,
  parts: faceParts.optional(),
});

const portrait = z.discriminatedUnion('kind', [
  face,
  z.object({ kind: z.literal('creature'), creature: z.enum(CREATURES), colour }),
  z.object({ kind: z.literal('picture'), picture }),
]);

/** What can be edited on a hero. Gumption changes by itself, with a reason. */
export const heroSheet = z.object({
  name,
  player: name,
  portrait,
  max: gumption,
  /** Dealt with no gear. */
  harm: amount,
  knacks: few(name),
  gear: few(z.object({ name, harm: amount.nullable() })),
  conditions: few(name),
});

export const hero = heroSheet.extend({ id, gumption });

/** A trait is only a label until it is given a step or extra Harm. */
const trait = z.object({ name, shift, harm: amount });

/** The name and face by which the players know an opponent until it is unmasked. */
const alias = z.object({ name, portrait });

export const opponentSheet = z.object({
  name,
  portrait,
  max: gumption,
  harm: amount,
  traits: few(trait),
  note: text,
  /** What the TV shows: all of it, its name and picture alone, or nothing. */
  shown: z.enum(['figures', 'name', 'hidden']),
  /** What it showed before it was hidden. */
  revealsAs: z.enum(['figures', 'name']).optional(),
  alias: alias.nullable().optional(),
});

/** Its id reaches the TV, so it must say nothing of a secret name. Those of a kind are a group: see `groups.ts`. */
export const opponent = opponentSheet.extend({ id, gumption });

export const threatSheet = z.object({ name, note: text, countdown: amount.nullable(), hidden: z.boolean() });
export const threat = threatSheet.extend({ id });

export const segments = z.int().min(0).max(MOST_SEGMENTS);

/** A goal has a clock of `size` segments, which successes fill. */
export const goalSheet = z.object({ name, note: text, size: segments.min(1), hidden: z.boolean() });
export const goal = goalSheet.extend({ id, filled: segments });

/** Someone in a scene who is no hero. The `lines` are the referee's until they are spoken. */
export const characterSheet = z.object({ name, portrait, note: text, lines: few(name), hidden: z.boolean() });
export const character = characterSheet.extend({ id });

/** `who` is a hero or a character. The words may be left unwritten. */
export const speech = z.object({ who: id, words: name });

export const tag = z.object({ id, name, twist: z.enum(TWISTS) });

const needed = z.int().min(1).max(99);
export const ladder = z.object({ easy: needed, tricky: needed, hard: needed, epic: needed });

export const setting = z.object({
  note: text,
  backdrop: z.union([picture, z.enum(BACKDROPS)]).nullable(),
  board: z.boolean(),
});

/** Outlines that do not cross. Those of holes run the other way round. */
export const region = z.array(z.array(point).min(3));

/** A marker's usual width on a map, in centimetres. */
export const markerSize = z.number().min(MARKER_SIZES.least).max(MARKER_SIZES.most);

/** The table on which the markers stand, in place of the plain board. `mapOn` makes one. */
export const map = z.object({ id, name, table, revealed: region, markerSize });

/** `size` is in usual markers. */
export const marker = z.object({ id, at: point, size: z.number().min(0.5).max(4).optional() });

/** A scuffle or a scene as it is prepared, with no heroes yet. Only a scuffle has opponents, and only a scene characters. */
export const scene = setting.extend({
  mode: z.enum(['scuffle', 'scene']).default('scuffle'),
  title: name,
  opponents: few(opponent.extend({ proviso: proviso.optional() })),
  threats: few(threat.extend({ proviso: proviso.optional() })),
  goals: few(goal).default([]),
  characters: few(character).default([]),
  map: map.nullish(),
  markers: z.array(marker).optional(),
});

/** One reason for a roll to be easier (negative) or harder. `harm` is that of the gear used. */
export const step = z.object({ name, shift, harm: amount.optional() });

export const facing = z.object({ kind: z.enum(['opponent', 'threat']), id }).nullable();

export const situationRoll = z.object({
  hero: id,
  faces: z.array(z.int()),
  kept: z.int(),
  situation: z.enum(SITUATIONS),
});

/** A hero's turn or a check, as it was confirmed. */
export const turn = z.object({
  hero: id,
  response: z.enum(RESPONSES),
  facing,
  spentOn: name.nullable(),
  /** Every step from Tricky, the opponent's and the response's too. */
  steps: z.array(step),
  difficulty: z.enum(DIFFICULTIES),
  needed,
  d20: z.int(),
  d6: z.int(),
  modifier: shift,
  success: z.boolean(),
  twist: z.enum(TWISTS).nullable(),
  /** What the Snag or Benefit was. */
  story: text,
  harmTaken: z.int().min(0),
  harmDealt: z.int().min(0),
  /** The goal that it was for, and the segments that it filled. */
  towards: z.object({ goal: id, progress: segments }).optional(),
});

export const scuffle = setting.extend({
  /** Only a `scuffle` has rounds. A `scene` has speakers and checks, and `checks` is a night's single checks. */
  mode: z.enum(['scuffle', 'scene', 'checks']),
  /** Whether Gumption and Heat are the campaign's. The example's are its own. */
  carries: z.boolean(),
  ladder,
  heat,
  /** In crew order. One who leaves stays listed, so that what happened to them still counts. */
  heroes: few(hero.extend({ present: z.boolean() })),
  opponents: few(opponent),
  threats: few(threat),
  goals: few(goal).default([]),
  characters: few(character).default([]),
  speaking: speech.nullable().default(null),
  tags: z.array(tag),
  map: map.nullish(),
  markers: z.array(marker),
  round: z.int().min(0),
  outlook: z.enum(OUTLOOKS).nullable(),
  /** Whether a round is under way. */
  inRound: z.boolean(),
  rolls: z.array(situationRoll),
  /** The heroes still to be resolved, next first. */
  waiting: z.array(id),
  /** This round's turns so far. */
  turns: z.array(turn),
  last: turn.nullable(),
  /** How it ended. */
  ending: name.nullable(),
});

export type Face = z.infer<typeof face>;
export type Portrait = z.infer<typeof portrait>;
export type HeroSheet = z.infer<typeof heroSheet>;
export type Hero = z.infer<typeof hero>;
export type Trait = z.infer<typeof trait>;
export type OpponentSheet = z.infer<typeof opponentSheet>;
export type Opponent = z.infer<typeof opponent>;
export type ThreatSheet = z.infer<typeof threatSheet>;
export type Threat = z.infer<typeof threat>;
export type Alias = z.infer<typeof alias>;
export type GoalSheet = z.infer<typeof goalSheet>;
export type Goal = z.infer<typeof goal>;
export type CharacterSheet = z.infer<typeof characterSheet>;
export type Character = z.infer<typeof character>;
export type Tag = z.infer<typeof tag>;
export type Ladder = z.infer<typeof ladder>;
export type ScuffleMap = z.infer<typeof map>;
export type PreparedScene = z.infer<typeof scene>;
export type Step = z.infer<typeof step>;
export type Facing = z.infer<typeof facing>;
export type SituationRoll = z.infer<typeof situationRoll>;
export type Turn = z.infer<typeof turn>;
export type Scuffle = z.infer<typeof scuffle>;
