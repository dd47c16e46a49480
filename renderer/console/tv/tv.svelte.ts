import type { Box } from '#shared/geometry/points';
import type { Request } from '#shared/api/requests';
import type { Side } from '#shared/battle/terms';
import { followInches } from '#shared/shown-lengths';
import type { Flat, Preferences } from '#shared/tv/settings';
import type { TvState } from '#shared/tv/state';
import { motion } from '../../ui/motion.svelte';
import { privacy } from '../secrets/privacy.svelte';
import { app } from '../shell/app.svelte';
import { ask, bridge, latestOnly } from '../shell/client';
import { awaitTurn, holdingKeys } from '../shell/keys.svelte';

export type Tab = 'Show' | 'Display' | 'Picture' | 'True scale';

const follow = latestOnly(async (box: Box | null) => {
  await ask('tv.follow', { box });
});

/** The TV as the console knows it, and its controls. */
class Tv {
  /** Null until the main process has said. */
  state = $state.raw<TvState | null>(null);
  /** The open tab of the TV's panel. */
  panel = $state<Tab | null>(null);
  pointing = $state(false);
  /** A briefing as the referee has reworded it, and what it was. */
  reworded = $state.raw<{ from: string; text: string } | null>(null);
  #photograph = $state.raw<Uint8Array<ArrayBuffer> | null>(null);
  readonly inches = $derived(this.state?.preferences.inches === true);
  readonly #following = $derived(this.state?.preferences.framing === 'referee');

  get isOpen(): boolean {
    return app.status.tv === 'window' || app.status.tv === 'full-screen';
  }

  /** Whether the TV's picture might show a side's view to someone else at the console. */
  get isWithheld(): boolean {
    // The preview lags the TV, so it may still show a side's view just after the curtain falls.
    const mayBePrivate = privacy.side ?? this.state?.privateTo ?? this.state?.curtain;
    return Boolean(mayBePrivate) && (privacy.on || privacy.switching);
  }

  /** A screenshot of the players' window. */
  get preview(): Uint8Array<ArrayBuffer> | null {
    return this.isWithheld ? null : this.#photograph;
  }

  async start(): Promise<void> {
    bridge.onTv((state) => this.#take(state));
    bridge.onPreview((picture) => (this.#photograph = picture));
    this.#take(await ask('tv.state', {}));
  }

  toggleFreeze(): Promise<void> {
    return this.#toggle('frozen', 'tv.freeze');
  }

  toggleBlackout(): Promise<void> {
    return this.#toggle('blackout', 'tv.black-out');
  }

  togglePrivateHand(): Promise<void> {
    return this.#toggle('privateHand', 'tv.private-hand');
  }

  async skip(): Promise<void> {
    await Promise.all([motion.skip(), ask('tv.skip', {})]);
  }

  prefer(changes: Partial<Preferences>): Promise<void> {
    return this.#change(({ preferences }) => ask('tv.prefer', { ...preferences, ...changes }));
  }

  layFlat(changes: Partial<Flat>): Promise<void> {
    return this.#change(({ flat }) => flat && ask('tv.lay-flat', { ...flat, ...changes }));
  }

  takeTurns(on: boolean): Promise<void> {
    return this.#awaitState(ask('tv.take-turns', { on }));
  }

  /** Null lowers it. */
  liftCurtain(liftFor: Side | null): Promise<void> {
    return this.#awaitState(ask('tv.curtain', { liftFor }));
  }

  /** Opens the TV for it, if need be. */
  async show(what: Request<'tv.show'>): Promise<void> {
    await this.#awaitState(ask('tv.show', what));
    if (what.kind !== 'game' && app.status.tv === 'off') await app.toggleTv();
  }

  /** For a board's `onlook`. The referee's view leaves the console only while the TV is to follow it. */
  get onlook(): ((box: Box | null) => void) | undefined {
    return this.#following ? follow : undefined;
  }

  /** Each change starts from the one before, however quickly it follows. */
  #change(send: (state: TvState) => Promise<TvState> | null): Promise<void> {
    return awaitTurn(async () => {
      const asked = this.state && send(this.state);
      if (asked) await this.#awaitState(asked);
    });
  }

  /** Keys wait for the new state. */
  #awaitState(asked: Promise<TvState>): Promise<void> {
    return holdingKeys(async () => this.#take(await asked));
  }

  #take(state: TvState): void {
    if (this.state && state.revision <= this.state.revision) return;
    this.state = state;
    motion.reduce(state.preferences.reducedMotion);
  }

  /** The state changes here first, so that a second press straight after the first takes it back. */
  async #toggle(
    what: 'frozen' | 'blackout' | 'privateHand',
    request: 'tv.freeze' | 'tv.black-out' | 'tv.private-hand',
  ): Promise<void> {
    if (!this.state) return;
    const on = !this.state[what];
    this.state = { ...this.state, [what]: on };
    await ask(request, { on });
  }
}

export const tv = new Tv();

followInches(() => tv.inches);
