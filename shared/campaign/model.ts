import { z } from 'zod';
import { tally } from '../armies/model';
import { identity } from '../battle/model';
import { LEVELS, PACES, type Seats } from '../battle/computer';
import { history } from '../history';
import { plan } from '../plan/model';
import { id, moment, name, picture, step, text } from '../schemas';
import { scene, type Hero, type Ladder } from '../scuffle/model';
import { format1Campaign, format1Game } from './format-1';
import { order, refereeEntry, stepEntry } from './ledger';
import { LONGEST_NOTE } from './terms';

/** Ids name folders and files, so they hold nothing that any system treats specially. */
export const fileId = z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/);

export const title = name.trim().min(1, 'needs a name');

export const noteText = z.string().max(LONGEST_NOTE);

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
  /** What its mission was called when it began. The ledger has the name of today. */
  mission: name.default(''),
  /** The referee's own, as format 1 kept it. One in the campaign's `gameNotes` takes its place. */
  note: text.default(''),
  /** Being prepared: the TV shows nothing of it. */
  unseen: z.boolean().default(false),
  /** How many steps were taken before the players saw it. Undoing those must not show them a secret. */
  preparedSteps: step.optional(),
  /** While it is being prepared: what its kind needs to set it up again under other flags. */
  recipe: z.unknown().optional(),
  /** Put out of the journal, from where it can be brought back. */
  discarded: z.boolean().default(false),
  /** The first moment of each night on which it was played, and the step that it had reached by then. */
  nights: z.array(z.object({ at: moment, step })).default([]),
  /** The game that this one was started from, part-way through. */
  forkOf: fileId.nullable().default(null),
  /** The place of the plan at which it was started. */
  place: id.optional(),
  /** Outside play, so that an undo never hands a side back. */
  computer: seats.optional(),
  createdAt: moment,
  playedAt: moment,
  /** Its place in the campaign's order when it came to the table, and when it was last played on. */
  began: order.optional(),
  played: order.optional(),
  /** What its steps did to the campaign, undone ones too. */
  carried: z.array(stepEntry).optional(),
  /** The command that would keep a note which is still being typed. It is no step until the note is finished. */
  typing: z.unknown().optional(),
  format1: format1Game.optional(),
});

/** How a game stands, in a line or two. */
const standing = z.object({
  text,
  /** A night's single checks, which never wait to be resumed. */
  isChecks: z.boolean().optional(),
  /** Null while the game is open. `side` colours it, and `identity` is who that side is. */
  result: z.object({ label: name, side: z.enum(['red', 'blue']).nullable(), identity: identity.optional() }).nullable(),
  /** Battles only. */
  tally: tally.optional(),
});

export const gameSummary = gameMetadata.extend({
  id: fileId,
  standing,
  /** Its title as the players know it. */
  publicTitle: name.optional(),
  /** How many steps are played, and how many there are with the undone ones. */
  cursor: step,
  steps: step,
  /** Null until it is over. Two endings that mean the same to the campaign are equal. */
  ending: z.string().nullable(),
});

/** What the journal can change of a game. */
export const gameChanges = z.strictObject({ title: name, discarded: z.boolean() }).partial();

const amendment = z.union([
  z.object({ game: fileId, was: gameChanges, now: gameChanges }),
  /** The entry of `ledger.plan` that has this order. */
  z.object({ order, was: refereeEntry.nullable(), now: refereeEntry.nullable() }),
  /** The campaign's name. */
  z.object({ was: name, now: name }),
]);

export const campaign = z.object({
  name,
  createdAt: moment,
  /** The referee's entries, in a list for each screen that edits them. The games' own are in their files. */
  ledger: z
    .object({
      party: z.array(refereeEntry).default([]),
      armies: z.array(refereeEntry).default([]),
      plan: z.array(refereeEntry).default([]),
      /** The highest order that an entry here has had, so that one which is undone keeps its place for a redo. */
      highest: order.default(0),
      /** Games whose files were given up as lost. What they did to the crew still counts. */
      leftOut: z.array(gameSummary).default([]),
    })
    .prefault({}),
  format1: format1Campaign.optional(),
  /** Undo and redo, for each place where the campaign is edited. */
  histories: z
    .object({ home: history, armies: history, handouts: history, prepared: history, plan: history })
    .partial()
    .default({}),
  /** Put away: kept whole, but out of the list. */
  archived: z.boolean().default(false),
  /** The referee's note for the next game night. */
  nextTime: noteText.default(''),
  /** The referee's notes on games, by game. They are here so that they share the home screen's undo. */
  gameNotes: z.record(fileId, noteText).default({}),
  /** The home screen's edits to what its history cannot hold, oldest first. Undoing one puts back what `was`. */
  amendments: z.array(amendment).default([]),
  /** The journal's entries that are not games. */
  notes: z
    .array(z.object({ id: fileId, at: moment, order: order.optional(), mission: name, text: noteText }))
    .default([]),
  prepared: z.array(z.object({ id: fileId, scene })).default([]),
  plan: plan.optional(),
  /** The pictures that have been put on the TV, latest first. */
  handouts: z.array(z.object({ picture, name })).optional(),
});

/** What a campaign's scuffles share, as the ledger leaves it. */
export interface Party {
  crew: Hero[];
  mission: string;
  heat: number;
  ladder: Ladder;
}

export type Campaign = z.infer<typeof campaign>;
export type GameChanges = z.infer<typeof gameChanges>;
export type GameMetadata = z.infer<typeof gameMetadata>;
export type Standing = z.infer<typeof standing>;
export type GameSummary = z.infer<typeof gameSummary>;
