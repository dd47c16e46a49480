import type { ShotKind } from './battle/shots';

export type CueName =
  'card' | 'dice' | 'move' | ShotKind | 'kill' | 'snag' | 'benefit' | 'progress' | 'goal' | 'victory';

/** A sound, and the milliseconds that it waits. */
export interface Cue {
  name: CueName;
  after: number;
}

/** `off` has never been switched on, so the mute key leaves it alone. */
export const SOUND_STATES = ['off', 'on', 'muted'] as const;

export const LOUDEST = 100;
export const USUAL_VOLUME = 70;

/** The cues one after another. Each comes with the milliseconds that the next must wait for it. */
export function inTurn(sounds: readonly (readonly [CueName, number] | false | null | undefined)[]): Cue[] {
  const cues: Cue[] = [];
  let after = 0;
  for (const sound of sounds) {
    if (!sound) continue;
    cues.push({ name: sound[0], after });
    after += sound[1];
  }
  return cues;
}
