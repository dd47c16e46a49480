import { z } from 'zod';
import type { Suggestion } from '../battle/computer';
import type { Side } from '../battle/terms';
import { seats } from '../campaign/model';
import type { GameView } from '../campaign/views';

const nothing = z.object({});

/** The computer has a step ready for a side. */
export interface Plan {
  ticket: number;
  side: Side;
}

export const COMPUTER_REQUESTS = {
  'computer.seat': z.object({ seats }),
  /** Thinks, and changes nothing. Null when it is not the computer's go. */
  'computer.plan': nothing,
  /** Carries out a plan, unless the battle has moved on since. */
  'computer.play': z.object({ ticket: z.int() }),
  'computer.suggest': nothing,
};

export interface ComputerReplies {
  'computer.seat': GameView;
  'computer.plan': Plan | null;
  'computer.play': GameView;
  'computer.suggest': Suggestion[];
}
