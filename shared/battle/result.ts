// How a battle ended, as data, and the one place that puts it into words.
import { z } from 'zod';
import { amount, text } from '../schemas';
import { count } from '../words';
import type { Factions } from './factions';
import { goalRule, score } from './goal-table';
import { enemyOf, SIDES } from './terms';

const turn = z.int().min(0);

/** `afterTurn` is set when the turn limit brought the result. */
const reason = z.discriminatedUnion('by', [
  z.object({ by: z.literal('goal'), score, afterTurn: turn.optional() }),
  z.object({ by: z.literal('both-goals'), afterTurn: turn.optional() }),
  z.object({ by: z.literal('turn-limit'), afterTurn: turn }),
  z.object({ by: z.literal('stalemate') }),
  /** The loser can no longer win. `mustExit` is how many units it had to get off the table, if that was its goal. */
  z.object({ by: z.literal('out-of-reach'), mustExit: amount.optional() }),
  z.object({ by: z.literal('referee'), words: text.optional() }),
]);

export const battleResult = z.object({ outcome: z.enum([...SIDES, 'draw']), reason });

export type BattleResult = z.infer<typeof battleResult>;

/** Why the battle ended, with no full stop: "2 units off the south edge". The score is public, so anyone may read it. */
export function describeResult({ outcome, reason }: BattleResult, factions: Factions): string {
  switch (reason.by) {
    case 'goal':
      return (
        goalRule(reason.score).scoreWords(reason.score) +
        (reason.afterTurn === undefined ? '' : ` after turn ${reason.afterTurn}`)
      );
    case 'both-goals':
      return reason.afterTurn === undefined
        ? 'Both sides reached their goal at once'
        : `Both sides had met their goal after turn ${reason.afterTurn}`;
    case 'turn-limit':
      return `Neither side had met its goal after turn ${reason.afterTurn}`;
    case 'stalemate':
      return 'Too few units are left for either side to win';
    case 'out-of-reach': {
      const aim = reason.mustExit === undefined ? 'win' : `get ${count(reason.mustExit, 'unit')} off`;
      return outcome === 'draw' ? `Neither side can ${aim}` : `${factions[enemyOf(outcome)].name} can no longer ${aim}`;
    }
    case 'referee':
      return reason.words ?? 'The referee’s decision';
  }
}
