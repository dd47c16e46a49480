import { z } from 'zod';
import { LEVELS } from '../battle/computer';
import { houseRules, profile } from '../battle/model';
import type { BattleView } from '../battle/views';
import type { GameView } from '../campaign/views';
import type { LogLine } from '../game/views';
import { MOST_SEED, type GameLine } from '../lab/figures';
import { MOST_CHANGES, MOST_LAB_GAMES, MOST_MATCHED, MOST_MATCHUP_SUPPORT } from '../lab/terms';
import type { LabView, Matchup, Progress, RunView, SubjectView } from '../lab/views';
import { id, step, text } from '../schemas';
import { nothing, takes } from './request';

const level = z.enum(LEVELS);
const run = z.object({ reference: id, levels: z.object({ red: level, blue: level }), seed: step.max(MOST_SEED) });
/** 0 is the subject as it stands, and the changes follow. */
const variant = step.max(MOST_CHANGES);
const matched = z.array(profile).max(MOST_MATCHED);

export const LAB_REQUESTS = {
  'lab.open': takes(nothing).gives<LabView>(),
  'lab.subject': takes(z.object({ reference: id })).gives<SubjectView>(),
  /** Replaces the last run, and answers at once. */
  'lab.run': takes(
    run.extend({ games: z.int().min(1).max(MOST_LAB_GAMES), changes: z.array(text).max(MOST_CHANGES) }),
  ).gives<RunView>(),
  /** A run that finds its own changes. */
  'lab.balance': takes(run).gives<RunView>(),
  'lab.progress': takes(nothing).gives<Progress>(),
  'lab.cancel': takes(nothing).gives<Progress>(),
  /** Reply: the reference of what now has the change. */
  'lab.apply': takes(z.object({ change: text })).gives<string>(),
  /** Reply: the reference of what the change was tried on. */
  'lab.undo': takes(nothing).gives<string>(),
  /** Reply: the file, or null if none was chosen. */
  'lab.export': takes(nothing).gives<string | null>(),
  'lab.games': takes(z.object({ variant })).gives<GameLine[]>(),
  /** Reply: the game's whole log, or null if it was closed before it had been played again. */
  'lab.replay': takes(z.object({ variant, index: step }), { queue: 'background' }).gives<LogLine[] | null>(),
  'lab.look': takes(z.object({ step })).gives<BattleView>(),
  'lab.close-replay': takes(nothing).gives(),
  /** Reply: the open battle. The TV is sent nothing. */
  'lab.leave': takes(nothing).gives<GameView>(),
  /** Reply: a row for each attacker. */
  'lab.matchups': takes(
    z.object({
      attackers: matched,
      targets: matched,
      support: step.max(MOST_MATCHUP_SUPPORT),
      house: houseRules.optional(),
    }),
  ).gives<Matchup[][]>(),
};

export type BalanceRequest = z.infer<typeof run>;
export type RunRequest = z.infer<(typeof LAB_REQUESTS)['lab.run']['schema']>;
