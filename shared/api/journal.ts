import { z } from 'zod';
import type { GameThumbnail, Report } from '../campaign/journal';
import { fileId, gameChanges, noteText, title } from '../campaign/model';
import type { GameView, HomeView, PartyView } from '../campaign/views';
import type { LogLine } from '../game/views';
import { id, name, step } from '../schemas';
import { nothing, takes } from './request';

export interface PastStep {
  step: number;
  /** Null before the first. */
  line: LogLine | null;
  game: GameView;
}

/** A note as it stands after a key. All that is typed in one `visit` to its field is undone at once. */
const typed = z.object({ text: noteText, visit: id.optional() });

export const JOURNAL_REQUESTS = {
  'journal.edit': takes(
    z.object({ id: fileId, changes: gameChanges.extend({ title: title.optional() }) }),
  ).gives<HomeView>(),
  /** With no id or a new one it adds a note; with no text it removes one. */
  'journal.note': takes(typed.extend({ id: fileId.nullable() })).gives<PartyView>(),
  'journal.game-note': takes(typed.extend({ id: fileId })).gives<PartyView>(),
  'journal.next-time': takes(typed).gives<PartyView>(),
  /** These take back, and put back, the home screen's edits: to the crew, the mission, the notes and the journal. */
  'home.undo': takes(nothing).gives<HomeView>(),
  'home.redo': takes(nothing).gives<HomeView>(),
  'journal.thumbnail': takes(z.object({ id: fileId })).gives<GameThumbnail>(),
  /** Puts the recap of the last game night on the TV, or takes it off. */
  'journal.recap': takes(z.object({ shown: z.boolean() })).gives(),
  /** Brings the open game, which was being prepared, to the table. */
  'journal.reveal': takes(nothing).gives<GameView>(),
  /** Looks at the open game after the line of its log at `step`, or the one before or after that. */
  'replay.look': takes(z.object({ step, by: z.literal([-1, 0, 1]), onTv: z.boolean() }), {
    queue: 'play',
  }).gives<PastStep>(),
  /** Opens a game only to be looked at: neither the TV nor the crew hears of it. */
  'replay.open': takes(z.object({ id: fileId }), { queue: 'play' }).gives<GameView>(),
  /** Returns to play, with the game on the TV as it stands now. */
  'replay.end': takes(nothing, { queue: 'play' }).gives<GameView>(),
  /** `carries` lets a scuffle that is started from an earlier step change the crew. */
  'replay.fork': takes(z.object({ step, carries: z.boolean() }), { queue: 'play' }).gives<GameView>(),
  'report.gather': takes(z.object({ id: fileId, secrets: z.boolean() })).gives<Report>(),
  /** Reply: where it was saved; null if the dialog was cancelled. */
  'report.save': takes(z.object({ name, html: z.string().max(200_000_000) })).gives<string | null>(),
};
