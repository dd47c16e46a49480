import type { BrowserWindow } from 'electron';
import { CHANNELS } from '#shared/channels';
import { followInches } from '#shared/shown-lengths';
import type { TvState } from '#shared/tv/state';
import { tvMemory } from '../presenter/memory';
import { Presenter } from '../presenter/presenter';
import { TV_SETTINGS } from '../storage/layout';
import { findPicture } from '../library/pictures';
import { Settings } from '../storage/settings';
import type { Store } from '../storage/store';
import type { Locate } from './pictures';
import { Projector } from './projector';

export interface Tv {
  presenter: Presenter;
  projector: Projector;
  locate: Locate;
  state: () => TvState;
  /** What the referee should be told about the TV's settings file. */
  remark: string | null;
}

/** Joins the presenter to its window, to its file and to the console. `onWindow` is called when the window changes. */
export async function openTv(console: BrowserWindow, store: Store, locate: Locate, onWindow: () => void): Promise<Tv> {
  const memory = await Settings.loadFile(store, TV_SETTINGS, tvMemory);
  followInches(() => memory.values.preferences.inches);
  let latest = { text: '', revision: 0 };
  const state = (): TvState => {
    const now = { ...presenter.state, displays: projector.displays, needsMoving: projector.needsMoving };
    const text = JSON.stringify(now);
    if (text !== latest.text) latest = { text, revision: latest.revision + 1 };
    return { ...now, revision: latest.revision };
  };
  let lastSent = 0;
  const sendState = (): void => {
    const now = state();
    if (now.revision !== lastSent && !console.isDestroyed()) console.webContents.send(CHANNELS.tv, now);
    lastSent = now.revision;
  };
  const presenter: Presenter = new Presenter((message) => projector.send(message), memory, sendState);
  presenter.onSound = (cues) => {
    if (!console.isDestroyed()) console.webContents.send(CHANNELS.sound, cues);
  };
  const locateShown: Locate = (picture) => {
    if (!presenter.shows(picture)) return null;
    const campaign = memory.values.frozen?.campaign;
    const frozen = campaign && findPicture(store, campaign, picture);
    return frozen ? Promise.resolve(frozen) : locate(picture);
  };
  const projector: Projector = new Projector(console, memory, {
    message: () => presenter.message,
    locate: locateShown,
    onChange(surface) {
      presenter.moveTo(surface);
      onWindow();
    },
  });
  const saveFailure = memory.fault && `${memory.fault.error} Changes to the TV will last only until the app closes.`;
  return { presenter, projector, locate: locateShown, state, remark: memory.repaired ?? saveFailure };
}
