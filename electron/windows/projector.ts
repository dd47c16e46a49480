import { powerSaveBlocker, screen, session, type BrowserWindow, type Display, type Session } from 'electron';
import type { Status } from '#shared/campaign/views';
import { CHANNELS } from '#shared/channels';
import type { TableView } from '#shared/projector';
import { openPage } from './page';
import { servePictures, type Locate } from './pictures';
import { lockDown } from './security';

const WINDOWED = { width: 960, height: 540 };

/** The players' window, and the one owner of what it shows. Nothing else depends on whether it is open. */
export class Projector {
  #window: BrowserWindow | null = null;
  #display: Display | undefined;
  #session: Session | undefined;
  #view: TableView = { kind: 'title', title: '' };

  constructor(
    private readonly console: BrowserWindow,
    private readonly onChange: () => void,
    private readonly locate: Locate,
  ) {
    // Left open, the system would move it on top of the console.
    screen.on('display-removed', (_, { id }) => {
      if (id === this.#display?.id) this.#window?.close();
    });
  }

  get state(): Status['tv'] {
    if (!this.#window) return 'off';
    return this.#display ? 'full-screen' : 'window';
  }

  present(view: TableView): void {
    this.#view = view;
    if (this.#window?.webContents.isDestroyed() === false) this.#window.webContents.send(CHANNELS.table, view);
  }

  toggle(): void {
    if (this.#window) this.#window.close();
    else this.#open();
  }

  /** Apart from the console's, so that it can load only the pictures in the view that it was sent. */
  #ownSession(): Session {
    const own = session.fromPartition('projector');
    lockDown(own);
    servePictures(own, (picture) =>
      JSON.stringify(this.#view).includes(`"${picture}"`) ? this.locate(picture) : null,
    );
    return own;
  }

  #open(): void {
    const laptop = screen.getDisplayMatching(this.console.getBounds());
    const display = screen.getAllDisplays().find(({ id }) => id !== laptop.id);
    // Placed first: full screen sticks to the display that the window is on.
    const window = openPage('projector', {
      ...(display?.bounds ?? WINDOWED),
      show: false,
      title: 'Space Opera Referee: TV',
      webPreferences: { backgroundThrottling: false, session: (this.#session ??= this.#ownSession()) },
    });
    this.#window = window;
    this.#display = display;
    const awake = powerSaveBlocker.start('prevent-display-sleep');

    // The keys stay with the console.
    window.showInactive();
    if (display) window.setFullScreen(true);
    window.webContents.on('did-finish-load', () => {
      this.present(this.#view);
      if (display) this.console.focus();
    });
    window.on('closed', () => {
      powerSaveBlocker.stop(awake);
      this.#window = null;
      this.onChange();
    });
    this.onChange();
  }
}
