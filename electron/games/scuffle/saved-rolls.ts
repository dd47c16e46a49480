import type { ScuffleEvent } from '#shared/scuffle/events';
import type { Rolled } from '../../engine/saved-rolls';

export function rollsIn(event: ScuffleEvent): Rolled[] {
  if (event.is === 'round-began') return event.rolls.flatMap(({ faces }) => faces.map((face): Rolled => [6, face]));
  if (event.is !== 'turn-taken') return [];
  return [
    [20, event.turn.d20],
    [6, event.turn.d6],
  ];
}
