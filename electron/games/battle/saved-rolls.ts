import { MORALE_DIE } from '#shared/battle/effect-table';
import type { BattleEvent } from '#shared/battle/events';
import type { Rolled } from '../../engine/saved-rolls';

export function rollsIn(event: BattleEvent): Rolled[] {
  if (event.is === 'diced-off') return [event.red, event.blue].map((face) => [6, face]);
  if (event.is === 'morale-tested') return event.faces.map((face) => [MORALE_DIE, face]);
  if (event.is === 'attacked') return ([0, 1] as const).map((which) => [event.dice.dice[which], event.faces[which]]);
  const rolled = 'rolled' in event ? event.rolled : 'face' in event ? event : null;
  return rolled ? [[rolled.die, rolled.face]] : [];
}
