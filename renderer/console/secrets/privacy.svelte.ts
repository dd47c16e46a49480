import { tick } from 'svelte';
import { sideOf } from '#shared/battle/secrets';
import type { Side } from '#shared/battle/terms';
import { AS_PUBLIC, AS_REFEREE, isReferee, type Viewer } from '#shared/game/viewer';
import { onScreen } from '../game/open-game.svelte';
import { app } from '../shell/app.svelte';
import { ask } from '../shell/client';
import { namesOf } from '../shell/keyboard';
import { holdingKeys } from '../shell/keys.svelte';

export const PRIVACY_KEY = 'F9';

/** Asks again for what the screen shows, now that replies are made for another viewer. */
async function refreshScreen(): Promise<void> {
  const { screen } = app;
  if (screen.is === 'home') {
    const home = await ask('home.view', {});
    // Each message is sent only once.
    const messages = [...screen.home.messages, ...home.messages];
    if (app.screen === screen) app.screen = { is: 'home', home: { ...home, messages } };
  } else if (screen.is === 'game' && onScreen.game) {
    if (!(await onScreen.game.refresh()) && app.screen === screen) app.screen = { is: 'withheld' };
  } else if (screen.is === 'game' || screen.is === 'withheld') {
    const opened = await ask('game.view', {});
    if (app.screen === screen) app.screen = opened ? { is: 'game', opened } : { is: 'withheld' };
  }
}

/** Whether the console's viewer is the public, for when a player leans over, or one side. The main process holds the viewer. */
class Privacy {
  on = $state(false);
  /** The side through whose eyes the referee is looking. */
  side = $state<Side>();
  /** The viewer has changed, and the screen is still being made for the new one. */
  switching = $state(false);
  #wanted = false;
  #switches = 0;

  /** After a crash, the console comes back with its secrets as they were. */
  resume(viewer: Viewer): void {
    if (this.#switches > 0) return;
    this.#wanted = !isReferee(viewer);
    this.side = sideOf(viewer);
    this.#show(this.#wanted, false);
  }

  toggle(): void {
    this.viewAs(this.#wanted ? AS_REFEREE : AS_PUBLIC);
  }

  viewAs(viewer: Viewer): void {
    // A note that is being typed reports its change only on losing the focus.
    const { activeElement } = document;
    if (activeElement instanceof HTMLElement && activeElement.matches('input, textarea')) activeElement.blur();
    this.#wanted = !isReferee(viewer);
    this.side = sideOf(viewer);
    void holdingKeys(() => this.#switchTo(viewer));
  }

  async #switchTo(viewer: Viewer): Promise<void> {
    const on = !isReferee(viewer);
    const latest = ++this.#switches;
    this.switching = true;
    // There is no time to wait for a reply, so the screen is blank until it comes.
    if (on) this.#show(true, true);
    try {
      await ask('app.view-as', { viewer });
      if (on) app.trouble = null;
      await refreshScreen();
    } catch (error) {
      if (on) app.screen = { is: 'withheld' };
      throw error;
    } finally {
      await tick();
      if (latest === this.#switches) {
        this.#show(on, false);
        this.switching = false;
      }
    }
  }

  #show(on: boolean, isBlank: boolean): void {
    this.on = on;
    document.documentElement.toggleAttribute('data-private', on);
    document.documentElement.toggleAttribute('data-blank', isBlank);
  }
}

export const privacy = new Privacy();

/** It comes before every other key, and works in a field or a dialog too: there is no time to leave them first. */
export function listenForPrivacy(): void {
  const listen = (event: KeyboardEvent): void => {
    if (!namesOf(event).includes(PRIVACY_KEY.toLowerCase())) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) privacy.toggle();
  };
  window.addEventListener('keydown', listen, { capture: true });
}
