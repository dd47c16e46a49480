// What is kept of format 1, which stored totals. Each part is made from one file alone, so that a campaign reads the
// same whichever of its files have been rewritten since.
import { z } from 'zod';
import { tally } from '../armies/model';
import { id, moment, name, step, text } from '../schemas';
import { heat, hero, ladder, MOST_LISTED } from '../scuffle/model';
import { USUAL_LADDER } from '../scuffle/terms';
import { stepEntry } from './ledger';

export const format1Campaign = z.object({
  party: z
    .object({
      crew: z.array(hero).max(MOST_LISTED).default([]),
      mission: name.default(''),
      heat: heat.default(0),
      ladder: ladder.default(USUAL_LADDER),
      history: z.array(z.object({ at: moment, text })).default([]),
    })
    .prefault({}),
  /** The scuffle that had the party. Its own file may be ahead of the totals. */
  holder: id.nullable().default(null),
});

/** The party as one game has it. A hero who has left the game is still listed. */
const gameParty = z.object({ heroes: z.array(hero.extend({ present: z.boolean() })), heat, ladder });

export const format1Game = z.object({
  /** The steps up to this one are in the campaign's totals. */
  cursor: step,
  /** The steps after this one have since been replaced by others. */
  intact: step,
  /** An entry's order is the best guess at when its step was played. */
  entries: z.array(stepEntry),
  /** What the totals took from this game, if it was the holder. */
  party: gameParty.nullable(),
  tally: tally.optional(),
  /** Format 1 left a discarded battle out of the armies. It stays out until it is brought back. */
  discarded: z.boolean(),
});

export type Format1Campaign = z.infer<typeof format1Campaign>;
export type Format1Game = z.infer<typeof format1Game>;
export type GameParty = z.infer<typeof gameParty>;
