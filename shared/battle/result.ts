// How a battle ended, as data, and the one place that puts it into words.
import { z } from 'zod';
import { amount, text } from '../schemas';
import { count, list } from '../words';
import { EDGES, enemyOf, SIDE_NAMES, SIDES, TERRAIN_KINDS, type Side } from './terms';

/** What a side has achieved towards one goal. */
const score = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('destroy'),
    destroyed: amount,
    /** The objectives that count as kills: their kinds, or only their number if they are too many to name. */
    held: z.union([z.array(z.enum(TERRAIN_KINDS)), amount]),
  }),
  z.object({ kind: z.literal('exit'), count: amount, edges: z.array(z.enum(EDGES)) }),
  z.object({ kind: z.enum(['hold', 'survive']), count: amount }),
]);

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

export type Score = z.infer<typeof score>;
export type BattleResult = z.infer<typeof battleResult>;

/** "1 destroyed, town held". It has to fit one line of the TV. */
export function describeScore(score: Score): string {
  switch (score.kind) {
    case 'destroy': {
      const held = typeof score.held === 'number' ? count(score.held, 'objective') : list(score.held);
      const { destroyed } = score;
      return held ? `${destroyed} destroyed, ${held} held` : `${count(destroyed, 'enemy', 'enemies')} destroyed`;
    }
    case 'exit':
      return `${count(score.count, 'unit')} off the ${score.edges.length > 0 ? `${list(score.edges, 'or')} edge` : 'table'}`;
    case 'hold':
      return `${count(score.count, 'objective')} held`;
    case 'survive':
      return `${count(score.count, 'unit')} still standing`;
  }
}

/** Why the battle ended, with no full stop: "2 units off the south edge". The score is public, so anyone may read it. */
export function describeResult({ outcome, reason }: BattleResult, names: Record<Side, string> = SIDE_NAMES): string {
  switch (reason.by) {
    case 'goal':
      return describeScore(reason.score) + (reason.afterTurn === undefined ? '' : ` after turn ${reason.afterTurn}`);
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
      return outcome === 'draw' ? `Neither side can ${aim}` : `${names[enemyOf(outcome)]} can no longer ${aim}`;
    }
    case 'referee':
      return reason.words ?? 'The referee’s decision';
  }
}
