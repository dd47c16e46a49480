import { z } from 'zod';
import { name, text } from '../schemas';

/** Ids name folders and files, so they hold nothing that any system treats specially. */
export const fileId = z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/);

export const title = name.trim().min(1, 'needs a name');
export const moment = z.iso.datetime();

export const GAME_KINDS = ['battle'] as const;

export const campaign = z.object({ name, createdAt: moment });

/** What a game's file says of it, besides play itself. */
export const gameHeading = z.object({ kind: z.enum(GAME_KINDS), title: name, createdAt: moment, playedAt: moment });

/** How a game stands, in a line or two. */
export const standing = z.object({
  text,
  /** Null while the game is open. `side` colours it. */
  result: z.object({ label: name, side: z.enum(['red', 'blue']).nullable() }).nullable(),
});

export const gameSummary = gameHeading.extend({ id: fileId, standing });

export type Campaign = z.infer<typeof campaign>;
export type GameHeading = z.infer<typeof gameHeading>;
export type Standing = z.infer<typeof standing>;
export type GameSummary = z.infer<typeof gameSummary>;
