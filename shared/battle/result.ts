// The one place that puts a battle's result into words.
import type { z } from 'zod';
import { count } from '../words';
import type { Factions } from './factions';
import { goalRule } from './goal-table';
import { enemyOf } from './terms';
import type { battleResult } from './victory-schemas';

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
