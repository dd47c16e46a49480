import { z } from 'zod';
import { armies, tally } from '../armies/model';
import { LEVELS, PACES, type Seats } from '../battle/computer';
import { moment, name, picture, step, text } from '../schemas';
import { heat, hero, ladder, MOST_LISTED, scene } from '../scuffle/model';
import { USUAL_LADDER } from '../scuffle/terms';

/** Ids name folders and files, so they hold nothing that any system treats specially. */
export const fileId = z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/);

export const title = name.trim().min(1, 'needs a name');

/** What a campaign's scuffles share. */
const party = z.object({
  crew: z.array(hero).max(MOST_LISTED).default([]),
  mission: name.default(''),
  heat: heat.default(0),
  ladder: ladder.default(USUAL_LADDER),
  /** What was changed outside any scuffle, and why, oldest first. */
  history: z.array(z.object({ at: moment, text })).default([]),
});

export const campaign = z.object({
  name,
  createdAt: moment,
  party: party.prefault({}),
  armies: armies.prefault({}),
  /** Put away: kept whole, but out of the list. */
  archived: z.boolean().default(false),
  /** The scuffle whose Gumption and Heat the party's follow, if one has them. */
  holder: fileId.nullable().default(null),
  /** The referee's note for the next game night. */
  nextTime: text.default(''),
  /** The journal's entries that are not games. */
  notes: z.array(z.object({ id: fileId, at: moment, mission: name, text })).default([]),
  prepared: z.array(z.object({ id: fileId, scene })).default([]),
  /** The pictures that have been put on the TV, latest first. */
  handouts: z.array(z.object({ picture, name })).optional(),
});

const level = z.enum(LEVELS).nullable();

export const seats: z.ZodType<Seats> = z.object({
  levels: z.object({ red: level, blue: level }),
  realDice: z.boolean(),
  pace: z.enum(PACES),
});

/** What a game's file says of it, besides play itself. */
export const gameMetadata = z.object({
  /** Its name in the registry of games. */
  kind: name,
  title: name,
  mission: name.default(''),
  /** The referee's own. */
  note: text.default(''),
  /** Being prepared: the TV shows nothing of it. */
  unseen: z.boolean().default(false),
  /** How many steps were taken before the players saw it. Undoing those must not show them a secret. */
  preparedSteps: step.optional(),
  /** Put out of the journal, from where it can be brought back. */
  discarded: z.boolean().default(false),
  /** The first moment of each night on which it was played, and the step that it had reached by then. */
  nights: z.array(z.object({ at: moment, step })).default([]),
  /** The game that this one was started from, part-way through. */
  forkOf: fileId.nullable().default(null),
  /** Outside play, so that an undo never hands a side back. */
  computer: seats.optional(),
  createdAt: moment,
  playedAt: moment,
});

/** How a game stands, in a line or two. */
const standing = z.object({
  text,
  /** A night's single checks, which never wait to be resumed. */
  isChecks: z.boolean().optional(),
  /** Null while the game is open. `side` colours it. */
  result: z.object({ label: name, side: z.enum(['red', 'blue']).nullable() }).nullable(),
  /** Battles only. */
  tally: tally.optional(),
});

export const gameSummary = gameMetadata.extend({
  id: fileId,
  standing,
  /** Its title as the players know it. */
  publicTitle: name.optional(),
});

export type Party = z.infer<typeof party>;
export type Campaign = z.infer<typeof campaign>;
export type GameMetadata = z.infer<typeof gameMetadata>;
export type Standing = z.infer<typeof standing>;
export type GameSummary = z.infer<typeof gameSummary>;
