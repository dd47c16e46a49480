import { NO_SEATS } from '#shared/battle/computer';
import type { GameView } from '#shared/campaign/views';
import { ask } from '../../shell/client';

/** Gives Blue to the computer, in the battle that has just been started. */
export const playAlone = (): Promise<GameView> =>
  ask('computer.seat', { seats: { ...NO_SEATS, levels: { red: null, blue: 'quick' } } });
