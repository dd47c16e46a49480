import { z } from 'zod';
import { name, text } from '../schemas';
import type { Answers } from './asks';

/** A refusal that the referee overruled. */
export interface Waiver {
  id: string;
  title: string;
}

/** The computer acting for one of the players, and its reason. */
export interface ComputerActor {
  seat: string;
  why: string;
}

/** A command under way, with its answers so far. */
export interface Pending<Command> {
  command: Command;
  waived: Waiver[];
  answers: Answers;
  /** The rules began it, and not a person. */
  prompted: boolean;
  /** The referee had the app roll or draw again for it. */
  afresh?: true;
  /** `helped` once a person has given any of its answers, such as real dice. */
  computer?: ComputerActor & { helped?: true };
}

/** `step` is where the cursor stood when a person last touched it, so that undo takes things back in order. */
export type PendingAt<Command> = Pending<Command> & { step: number };

/** A finished command and what came of it. */
export interface Entry<Command, Event> extends Pending<Command> {
  /** What had reached the game from outside since the entry before. The command was resolved after these. */
  lead?: Event[];
  events: Event[];
}

/** All that is saved of play. Entries from `cursor` on have been undone. */
export interface GameRecord<State, Command, Event> {
  seed: number;
  start: State;
  entries: readonly Entry<Command, Event>[];
  cursor: number;
  pending: PendingAt<Command> | null;
  /** What the next entry's `lead` would be. It holds only while the cursor is at `step`. */
  lead?: { step: number; events: Event[] };
  /** Commands that were given up with dice or choices in them, and the step at which undo brings each back. */
  abandoned?: readonly PendingAt<Command>[];
  /** Set on reading, and never saved: there was a command under way, but it does not fit its schema. */
  pendingLost?: true;
}

export interface GameSchemas<State, Command, Event> {
  state: z.ZodType<State>;
  command: z.ZodType<Command>;
  event: z.ZodType<Event>;
}

export const answers = z.record(name, z.json());

export function recordSchema<State, Command, Event>(
  schemas: GameSchemas<State, Command, Event>,
): z.ZodType<GameRecord<State, Command, Event>> {
  const pending = z.object({
    command: schemas.command,
    waived: z.array(z.object({ id: text, title: text })),
    answers,
    prompted: z.boolean(),
    afresh: z.literal(true).optional(),
    computer: z.object({ seat: name, why: text, helped: z.literal(true).optional() }).optional(),
  });
  const events = z.array(schemas.event);
  const underWay = pending.extend({ step: z.int().min(0) });
  return z
    .object({
      seed: z.int(),
      start: schemas.state,
      entries: z.array(pending.extend({ lead: events.optional(), events })),
      lead: z.object({ step: z.int().min(0), events }).optional(),
      cursor: z.int().min(0),
      pending: z.unknown().optional(),
      abandoned: z.array(underWay).optional().catch(undefined),
    })
    .refine((record) => record.cursor <= record.entries.length, { path: ['cursor'], error: 'is past the last entry' })
    .transform((record) => {
      // A half-entered command is not worth a whole game.
      const read = underWay.nullable().safeParse(record.pending ?? null);
      return read.success
        ? { ...record, pending: read.data }
        : { ...record, pending: null, pendingLost: true as const };
    });
}
