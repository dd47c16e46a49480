import { z } from 'zod';
import { LEVELS } from '../battle/computer';
import { profile } from '../battle/model';
import type { BattleView } from '../battle/views';
import type { GameView } from '../campaign/views';
import type { LogLine } from '../game/views';
import { MOST_SEED, type GameLine } from '../lab/figures';
import { MOST_CHANGES, MOST_LAB_GAMES, MOST_MATCHED, MOST_MATCHUP_SUPPORT } from '../lab/terms';
import type { LabView, Matchup, Progress, RunView, SubjectView } from '../lab/views';
import { id, step, text } from '../schemas';

const nothing = z.object({});
const level = z.enum(LEVELS);
/** 0 is the subject as it stands, and the changes follow. */
const variant = step.max(MOST_CHANGES);
const matched = z.array(profile).max(MOST_MATCHED);

export const LAB_REQUESTS = {
  'lab.open': nothing,
  'lab.subject': z.object({ reference: id }),
  /** Replaces the last run, and answers at once. */
  'lab.run': z.object({
    reference: id,
    levels: z.object({ red: level, blue: level }),
    games: z.int().min(1).max(MOST_LAB_GAMES),
    seed: step.max(MOST_SEED),
    changes: z.array(text).max(MOST_CHANGES),
  }),
  'lab.progress': nothing,
  'lab.cancel': nothing,
  'lab.apply': z.object({ change: text }),
  'lab.undo': nothing,
  'lab.export': nothing,
  'lab.games': z.object({ variant }),
  'lab.replay': z.object({ variant, index: step }),
  'lab.look': z.object({ step }),
  'lab.close-replay': nothing,
  'lab.leave': nothing,
  'lab.matchups': z.object({ attackers: matched, targets: matched, support: step.max(MOST_MATCHUP_SUPPORT) }),
};

export type RunRequest = z.infer<(typeof LAB_REQUESTS)['lab.run']>;

export interface LabReplies {
  'lab.open': LabView;
  'lab.subject': SubjectView;
  'lab.run': RunView;
  'lab.progress': Progress;
  'lab.cancel': Progress;
  /** The reference of what now has the change. */
  'lab.apply': string;
  /** The reference of what the change was tried on. */
  'lab.undo': string;
  /** The file, or null if none was chosen. */
  'lab.export': string | null;
  'lab.games': GameLine[];
  /** The game's whole log, or null if it was closed before it had been played again. */
  'lab.replay': LogLine[] | null;
  'lab.look': BattleView;
  'lab.close-replay': null;
  /** The open battle. The TV is sent nothing. */
  'lab.leave': GameView;
  /** A row for each attacker. */
  'lab.matchups': Matchup[][];
}
