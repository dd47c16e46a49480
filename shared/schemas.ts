import { z } from 'zod';
import { DECK } from './cards';
import { DICE } from './dice';
import { LONGEST_NAME } from './names';

export { describeFailure, describeIssues } from './failures';

// Most schemas read a few values once, and compiling a parser for each would hold up the start.
z.config({ jitless: true });

export const id = z.string().min(1).max(200);
export const name = z.string().max(LONGEST_NAME);
export const text = z.string().max(20_000);
export const amount = z.int().min(0).max(9999);
export const die = z.literal(DICE);
export const card = z.literal(DECK);
export const dicePair = z.object({ dice: z.tuple([die, die]), keep: z.enum(['H', 'L', 'A']) });

export const coordinate = z.number().min(-100_000).max(100_000);
export const point = z.tuple([coordinate, coordinate]).readonly();
export const pose = z.tuple([coordinate, coordinate, z.number()]).readonly();

/** A picture in the campaign's folder, named by the SHA-256 of its bytes. */
export const picture = z.string().regex(/^[0-9a-f]{64}\.webp$/);

/** See `flags.ts`. */
export const flag = name.trim().min(1, 'needs some words');
export const flagChange = z.object({ flag, on: z.boolean() });
export const proviso = z.object({ is: z.enum(['only if', 'unless']), flag });

export const moment = z.iso.datetime();

/** A number of entries played. */
export const step = z.int().min(0);
