import { USUAL_VOLUME, type Cue } from '#shared/sound';
import { bridge } from '../shell/client';
import { tv } from '../tv/tv.svelte';
import type * as Speaker from './speaker';

/** The sound's controls. Only the console plays, so a cue is heard once however many windows are open. */
class Sound {
  /** Loaded with the first cue. */
  #speaker: Promise<typeof Speaker> | null = null;

  get state(): 'off' | 'on' | 'muted' {
    return tv.state?.preferences.sound ?? 'off';
  }

  get volume(): number {
    return tv.state?.preferences.volume ?? USUAL_VOLUME;
  }

  start(): void {
    bridge.onSound((cues) => void this.#hear(cues));
  }

  async #hear(cues: readonly Cue[]): Promise<void> {
    if (cues.length === 0) (await this.#speaker)?.hush();
    else (await (this.#speaker ??= import('./speaker'))).play(cues, this.volume);
  }

  async toggle(): Promise<void> {
    const isFirst = this.state === 'off';
    await tv.prefer({ sound: this.state === 'on' ? 'muted' : 'on' });
    if (isFirst) await this.#sample();
  }

  async setVolume(volume: number): Promise<void> {
    await tv.prefer({ volume });
    await this.#sample();
  }

  /** Lets the referee hear how loud it is. */
  async #sample(): Promise<void> {
    if (!tv.state?.frozen && !tv.state?.blackout) await this.#hear([{ name: 'dice', after: 0 }]);
  }
}

export const sound = new Sound();
