import type { HomeView } from '#shared/campaign/views';
import { app } from '../shell/app.svelte';
import { ask } from '../shell/client';

/**
 * Shows the home screen that a change to the journal gives back. Such a change is often made by clicking away from
 * a field, so it neither holds up that click nor brings the referee back from where it led.
 */
export async function changeJournal(change: Promise<HomeView>): Promise<void> {
  const home = await change;
  if (app.screen.is === 'home') app.screen = { is: 'home', home };
}

export const rereadJournal = (): Promise<void> => changeJournal(ask('home.view', {}));
