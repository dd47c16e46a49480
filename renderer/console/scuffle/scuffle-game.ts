import type { ScufflePlay } from '#shared/campaign/views';
import type { OpenGame } from '../game/open-game.svelte';

export type ScuffleGame = OpenGame<ScufflePlay>;

/** An id for a new hero, opponent, threat or tag. Being random, it says nothing of how many there are. */
export const freshId = (): string => crypto.randomUUID().slice(0, 13);
