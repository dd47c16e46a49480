import { z } from 'zod';
import type { StepReport } from '../engine/case';
import { playBattleCase } from './battle/case';
import { playScuffleCase } from './scuffle/case';

/** By a case's `game`. Apart from the registry, so that the app does not load the case format. */
const CASE_PLAYERS = { 'space-opera': playBattleCase, scuffle: playScuffleCase };

/** What every rule case begins with. */
export const caseHeading = z.object({
  name: z.string(),
  game: z.enum(Object.keys(CASE_PLAYERS) as (keyof typeof CASE_PLAYERS)[]),
});

export const playCase = (written: unknown): StepReport[] => CASE_PLAYERS[caseHeading.parse(written).game](written);
