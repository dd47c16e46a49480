// Goals, scores and results as they are stored. What each goal means is in goal-table.ts.
import { z } from 'zod';
import { amount, text } from '../schemas';
import { EDGES, SIDES, TERRAIN_KINDS } from './terms';

const counted = <Kind extends string>(kind: Kind) => z.object({ kind: z.literal(kind), count: amount });

/** One way to win. */
export const goal = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('destroy'),
    needed: z.union([z.object({ count: amount }), z.object({ share: z.number().min(0).max(1) })]),
    objectivesCount: z.boolean(),
  }),
  counted('exit'),
  counted('hold'),
  counted('survive'),
]);

/** What a side has achieved towards a goal. */
export const score = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('destroy'),
    destroyed: amount,
    /** The objectives that count as kills: their kinds, or only their number if they are too many to name, or alike. */
    held: z.union([z.array(z.enum(TERRAIN_KINDS)), amount]),
  }),
  counted('exit').extend({ edges: z.array(z.enum(EDGES)) }),
  counted('hold'),
  counted('survive'),
]);

const turn = z.int().min(0);

/** `afterTurn` is set when the turn limit brought the result. */
const reason = z.discriminatedUnion('by', [
  z.object({ by: z.literal('goal'), score, afterTurn: turn.optional() }),
  z.object({ by: z.literal('both-goals'), afterTurn: turn.optional() }),
  z.object({ by: z.literal('turn-limit'), afterTurn: turn }),
  z.object({ by: z.literal('stalemate') }),
  /** The loser can no longer win. `mustExit` is how many units it had to get off the table, if that was its goal. */
  z.object({ by: z.literal('out-of-reach'), mustExit: amount.optional() }),
  z.object({ by: z.literal('referee'), words: text.optional() }),
]);

export const battleResult = z.object({ outcome: z.enum([...SIDES, 'draw']), reason });
