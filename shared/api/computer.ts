import { z } from 'zod';
import type { Suggestion } from '../battle/computer';
import type { Side } from '../battle/terms';
import { seats } from '../campaign/model';
import type { GameView } from '../campaign/views';
import { nothing, takes } from './request';

/** The computer has a step ready for a side. */
export interface ReadyStep {
  ticket: number;
  side: Side;
}

export const COMPUTER_REQUESTS = {
  'computer.seat': takes(z.object({ seats })).gives<GameView>(),
  /** Thinks, and changes nothing. Null when it is not the computer's go. */
  'computer.plan': takes(nothing, { queue: 'background' }).gives<ReadyStep | null>(),
  /** Carries out a plan, unless the battle has moved on since. */
  'computer.play': takes(z.object({ ticket: z.int() })).gives<GameView>(),
  'computer.suggest': takes(nothing, { queue: 'background' }).gives<Suggestion[]>(),
  /** Gives back the memory that it thinks in, unless it is thinking. */
  'computer.rest': takes(nothing, { queue: 'background' }).gives(),
};
