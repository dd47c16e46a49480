import type { GameView, HomeView, Status } from '#shared/campaign/views';
import type { Viewer } from '#shared/game/viewer';
import type { HelpPage } from '#shared/menu';
import { messageOf } from '#shared/result';
import { ask, onStatus } from './client';
import { freeMemory } from './free-memory';
import { awaitTurn } from './keys.svelte';

type Screen =
  | { is: 'starting' | 'withheld' }
  | { is: 'home'; home: HomeView }
  | { is: 'armies' | 'scenarios' }
  | { is: 'lab'; reference?: string }
  | { is: 'scenario'; id: string }
  | { is: 'troops'; roster?: string }
  | { is: 'new-scuffle'; prepared?: string; mode?: 'scene'; place?: string }
  | { is: 'plan'; place?: string }
  | { is: 'place-battle'; place: string }
  | { is: 'game'; opened: GameView };

/** Which screen the console is on, and the state that all screens share. */
class App {
  screen = $state.raw<Screen>({ is: 'starting' });
  status = $state.raw<Status>({ save: { is: 'saved' }, outsideChange: null, tv: 'off', phones: null });
  /** The latest failure, until it is dismissed. */
  trouble = $state<string | null>(null);
  /** The page of help that is open. True is the one that suits the screen. */
  helping = $state<HelpPage | boolean>(false);
  /** The scenario last chosen, edited or tested, which the Scenarios screen offers to start. */
  scenario = $state<string>();
  #going = $state(false);

  /** A game's screen is still in view, but the game may be closed already. */
  get leaving(): boolean {
    return this.#going && this.screen.is === 'game';
  }

  /** The screen in view is about to be replaced, so a key was not meant for it. */
  get changing(): boolean {
    return this.#going;
  }

  /** `onViewer` hears who the first screen is made for, before it is shown. */
  async start(onViewer: (viewer: Viewer) => void): Promise<void> {
    window.addEventListener('unhandledrejection', ({ reason }) => (this.trouble = messageOf(reason)));
    onStatus((status) => (this.status = status));
    await this.#go(async () => {
      const screen = await ask('app.initialScreen', {});
      onViewer(screen.viewer);
      return screen;
    });
    this.status = await ask('status', {});
  }

  showHome(fetch = () => ask('home', {})): Promise<void> {
    return this.#go(async () => ({ is: 'home', home: await fetch() }));
  }

  showGame(fetch: () => Promise<GameView>): Promise<void> {
    return this.#go(async () => {
      const opened = await fetch().catch(async (error: unknown) => {
        // If the game's file is to blame, the home screen now has a copy to offer.
        if (this.screen.is === 'home') this.screen = { is: 'home', home: await ask('home', {}) };
        throw error;
      });
      this.trouble = opened.notice;
      return { is: 'game', opened };
    });
  }

  async toggleTv(): Promise<void> {
    this.status = await ask('tv.toggle', {});
  }

  /** A game is left only after the steps that are on their way, since its screen asks questions about each. */
  #go(reach: () => Promise<Screen>): Promise<void> {
    // A field reports what was typed in it on losing the focus, which must come while its game or editor is open.
    if (this.screen.is !== 'home' && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    return this.screen.is === 'game' ? awaitTurn(() => this.#replace(reach)) : this.#replace(reach);
  }

  /** A second click while the first is on its way does nothing, so it cannot start two games. */
  async #replace(reach: () => Promise<Screen>): Promise<void> {
    if (this.#going) return;
    this.#going = true;
    try {
      const from = this.screen.is;
      this.screen = await reach();
      if (this.screen.is === 'home' && from !== 'home' && from !== 'starting') void freeMemory();
    } finally {
      this.#going = false;
    }
  }
}

export const app = new App();
