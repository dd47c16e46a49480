import type { HomeView } from '#shared/campaign/views';
import { app } from '../shell/app.svelte';
import { ask } from '../shell/client';
import { holdingKeys } from '../shell/keys.svelte';

/**
 * Shows the home screen that a change to the journal gives back. Such a change is often made by clicking away from
 * a field, so it neither holds up that click nor brings the referee back from where it led.
 */
export const changeJournal = (change: Promise<HomeView>): Promise<void> =>
  holdingKeys(async () => {
    const home = await change;
    if (app.screen.is === 'home') app.screen = { is: 'home', home };
  });

export const rereadJournal = (): Promise<void> => changeJournal(ask('home.view', {}));

/** For a change that does not give the home screen back. */
export const rereadJournalAfter = (change: Promise<unknown>): Promise<void> =>
  changeJournal(change.then(() => ask('home.view', {})));
