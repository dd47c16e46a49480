import { z } from 'zod';
import { text } from '../schemas';
import type { Answers } from './asks';
import { answers } from './record';

/** What the referee can do with any game. */
export type Intent<Command> =
  /** Starts a command, or revises the one under way. `waive` names the refusals to allow anyway. */
  | { do: 'submit'; command: Command; waive?: string[] }
  /** Gives, or corrects, what fell on the table for the command under way. */
  | { do: 'answer'; answers: Answers }
  /** Has the app roll or draw what is asked for. With `keys`, only those dice. */
  | { do: 'chance'; keys?: string[] }
  /** Reopens the last command with some of its answers corrected. */
  | { do: 'retype'; answers: Answers }
  /** Has the app roll or draw afresh: for one die or card, or else for all of the last roll. */
  | { do: 'again'; key?: string }
  | { do: 'cancel' }
  /** With `to`, takes back everything after that step. */
  | { do: 'undo'; to?: number }
  | { do: 'redo' };

/** The command inside is parsed by the open game's own schema. */
export const intent: z.ZodType<Intent<unknown>> = z.discriminatedUnion('do', [
  z.object({ do: z.literal('submit'), command: z.unknown(), waive: z.array(text).max(10_000).optional() }),
  z.object({ do: z.enum(['answer', 'retype']), answers }),
  z.object({ do: z.literal('chance'), keys: z.array(text).min(1).max(1000).optional() }),
  z.object({ do: z.literal('again'), key: text.optional() }),
  z.object({ do: z.literal('undo'), to: z.int().min(0).optional() }),
  z.object({ do: z.enum(['cancel', 'redo']) }),
]);

/** Whether it takes the last step again, with other dice or another card. */
export const retakesStep = (did: Intent<unknown>['do'] | undefined): boolean => did === 'retype' || did === 'again';
