import { z } from 'zod';
import type { Likeness, Report } from '../campaign/journal';
import { fileId, title } from '../campaign/model';
import type { GameView, HomeView } from '../campaign/views';
import type { LogLine } from '../game/views';
import { name, step, text } from '../schemas';

export const JOURNAL_REQUESTS = {
  'journal.edit': z.object({ id: fileId, changes: z.object({ title, note: text, discarded: z.boolean() }).partial() }),
  /** With no id it adds a note; with no text it removes one. */
  'journal.note': z.object({ id: fileId.nullable(), text }),
  'journal.next-time': z.object({ text }),
  'journal.likeness': z.object({ id: fileId }),
  /** Puts the recap of the last game night on the TV, or takes it off. */
  'journal.recap': z.object({ shown: z.boolean() }),
  /** Brings the open game, which was being prepared, to the table. */
  'journal.reveal': z.object({}),
  /** Looks at the open game after the line of its log at `step`, or the one before or after that. */
  'replay.look': z.object({ step, by: z.literal([-1, 0, 1]), onTv: z.boolean() }),
  /** Opens a game only to be looked at: neither the TV nor the crew hears of it. */
  'replay.open': z.object({ id: fileId }),
  /** Returns to play, with the game on the TV as it stands now. */
  'replay.end': z.object({}),
  /** `carries` lets a scuffle that is started from an earlier step change the crew. */
  'replay.fork': z.object({ step, carries: z.boolean() }),
  'report.gather': z.object({ id: fileId, secrets: z.boolean() }),
  'report.save': z.object({ name, html: z.string().max(200_000_000) }),
};

export interface Look {
  step: number;
  /** Null before the first. */
  line: LogLine | null;
  game: GameView;
}

export interface JournalReplies {
  'journal.edit': HomeView;
  'journal.note': HomeView;
  'journal.next-time': null;
  'journal.likeness': Likeness;
  'journal.recap': null;
  'journal.reveal': GameView;
  'replay.look': Look;
  'replay.open': GameView;
  'replay.end': GameView;
  'replay.fork': GameView;
  'report.gather': Report;
  /** Where it was saved; null if the referee thought better of it. */
  'report.save': string | null;
}
