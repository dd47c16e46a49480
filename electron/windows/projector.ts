import { powerSaveBlocker, screen, session, type BrowserWindow, type Session } from 'electron';
import type { Status } from '#shared/campaign/views';
import { CHANNELS } from '#shared/channels';
import { Encoder } from '#shared/wire';
import type { TvMessage, TvUpdate } from '#shared/projector';
import type { DisplayShown } from '#shared/tv/state';
import type { Extent } from '#shared/tv/true-scale';
import {
  apartFrom,
  describeDisplays,
  displayFilledBy,
  displayFor,
  knownAs,
  recognise,
  type Screen,
} from '../presenter/displays';
import type { KnownDisplay, TvMemory } from '../presenter/memory';
import type { Surface } from '../presenter/presenter';
import { beforeClosing, isFullScreen, setFullScreen, WINDOW_RULES } from './full-screen';
import { openPage } from './page';
import { servePictures, type Locate } from './pictures';
import { Preview } from './preview';
import { lockDown } from './security';

const WINDOWED = { width: 960, height: 540 };
/** The system may move a window before it says that a display has gone, so a move is believed only after this long. */
const SETTLE_MS = 600;

interface Owner {
  message: () => TvMessage;
  locate: Locate;
  /** Called on every change to the window or the displays. The surface is null while the window is closed. */
  onChange: (surface: Surface | null) => void;
}

/** The players' window, and which display it is on. Nothing else depends on whether it is open. */
export class Projector {
  #window: BrowserWindow | null = null;
  /** The display that the window is on, unless that is the console's. */
  #display: Screen | null = null;
  /** The display that was unplugged with the window on it. */
  #awaited: KnownDisplay | null = null;
  /** The display that the console was on when the referee opened the window. */
  #home: KnownDisplay | null = null;
  #reviewing: NodeJS.Timeout | undefined;
  #session: Session | undefined;
  /** Null until the window's page has loaded. */
  #encoder: Encoder | null = null;
  /** The view that the window has. */
  #sentView: TvMessage['view'] | null = null;
  #settling: NodeJS.Timeout | undefined;
  readonly #preview: Preview;

  constructor(
    private readonly console: BrowserWindow,
    private readonly memory: TvMemory,
    private readonly owner: Owner,
  ) {
    this.#preview = new Preview(() => this.#window, console);
    const review = (): void => {
      this.#review();
      clearTimeout(this.#reviewing);
      this.#reviewing = setTimeout(() => this.#review(), SETTLE_MS);
    };
    screen.on('display-added', review).on('display-removed', review).on('display-metrics-changed', review);
  }

  get state(): Status['tv'] {
    if (!this.#window) return this.#awaited ? 'unplugged' : 'off';
    return this.#display ? 'full-screen' : 'window';
  }

  /** Null while the window is closed. */
  get size(): Extent | null {
    return this.#window?.getContentBounds() ?? null;
  }

  get displays(): DisplayShown[] {
    return describeDisplays(screen.getAllDisplays(), this.#consoleDisplay, this.#display);
  }

  /** Whether the window belongs on another display, but only the referee can put it there. */
  get needsMoving(): boolean {
    if (WINDOW_RULES.canPlace || this.#window?.isDestroyed() !== false || isFullScreen(this.#window)) return false;
    return displayFor(this.memory.values.display, this.#free) !== undefined;
  }

  send(message: TvMessage): void {
    if (this.#window?.webContents.isDestroyed() !== false || !this.#encoder) return;
    const update: TvUpdate = message.view === this.#sentView ? { ...message, view: undefined } : message;
    this.#sentView = message.view;
    this.#window.webContents.send(CHANNELS.table, this.#encoder.encodeNext(update));
    this.#preview.refresh();
  }

  /** Sends the console a fresh picture, as after it has been reloaded. */
  refreshPreview(): void {
    this.#preview.refresh();
  }

  /** Has the console's picture of the latest change wait until that has been played out. */
  previewAtRest(): void {
    this.#preview.onlyAtRest();
  }

  toggle(): void {
    const display = displayFor(this.memory.values.display, this.#free);
    if (this.#window || (this.#awaited && !display)) this.#close(null);
    else this.#open(display);
  }

  /** The console's own display stands for a window on it. */
  choose(id: number): void {
    const display = this.#free.find((each) => each.id === id);
    if (!screen.getAllDisplays().some((each) => each.id === id)) throw new Error('That display is no longer there.');
    // With nothing else plugged in, a window is no preference.
    if (this.#free.length > 0) this.memory.change({ display: display ? knownAs(display) : 'window' });
    this.#home = knownAs(this.#consoleDisplay);
    if (!this.#window || this.#display?.id !== display?.id) this.#open(display);
    else this.#report();
  }

  get #consoleDisplay(): Screen {
    const primary = screen.getPrimaryDisplay();
    if (this.console.isDestroyed()) return primary;
    // Its position is unknown, so it is taken to be on a display that the TV is not.
    if (!WINDOW_RULES.canPlace) {
      return [primary, ...screen.getAllDisplays()].find(({ id }) => id !== this.#display?.id) ?? primary;
    }
    // Of two displays that mirror each other, the larger is the better match but seldom the laptop.
    return apartFrom(primary, [screen.getDisplayMatching(this.console.getBounds())])[0] ?? primary;
  }

  get #free(): Screen[] {
    return apartFrom(this.#consoleDisplay, screen.getAllDisplays());
  }

  /** Left open on a display that has gone, the window would be moved on top of the console. */
  #review(): void {
    const was = this.#display;
    const wanted = was ? knownAs(was) : this.#awaited;
    if (wanted && WINDOW_RULES.canPlace) this.#keepConsoleOff(wanted);
    const now = wanted && recognise(wanted, this.#free);
    const hasMoved = WINDOW_RULES.canPlace && JSON.stringify(now?.bounds) !== JSON.stringify(was?.bounds);
    if (was && !now) this.#close(wanted);
    else if (now && (!was || hasMoved)) this.#open(now);
    else {
      this.#display = now ?? null;
      this.#report();
    }
  }

  /** When mirroring ends, or the displays are rearranged, the system may carry the console off to the TV. */
  #keepConsoleOff(tv: KnownDisplay): void {
    const all = screen.getAllDisplays();
    const { id } = (this.#home && recognise(this.#home, all)) ?? {};
    const home = all.find((each) => each.id === id);
    if (!home || this.console.isDestroyed()) return;
    if (recognise(tv, apartFrom(home, all))?.id !== this.#consoleDisplay.id) return;
    this.console.unmaximize();
    this.console.setBounds(home.workArea);
    this.console.maximize();
  }

  /** Records the display that the referee has dragged the window to. */
  #settle(window: BrowserWindow): void {
    if (window !== this.#window) return;
    if (this.#display && !recognise(knownAs(this.#display), this.#free)) {
      this.#review();
      return;
    }
    const display = this.#displayOf(window) ?? null;
    if (display && display.id !== this.#display?.id) this.memory.change({ display: knownAs(display) });
    // On Wayland this is the first sign that the window has left the console's display.
    if (display && !this.#display && !WINDOW_RULES.canPlace) this.console.focus();
    this.#display = display;
    this.#report();
    this.#preview.refresh();
  }

  /** Undefined on the console's display, and where the system does not say. */
  #displayOf(window: BrowserWindow): Screen | undefined {
    if (WINDOW_RULES.canPlace) {
      const { id } = screen.getDisplayMatching(window.getBounds());
      return this.#free.find((each) => each.id === id);
    }
    if (this.#free.length === 0 || !isFullScreen(window)) return undefined;
    return displayFilledBy(window.getBounds(), screen.getAllDisplays(), screen.getPrimaryDisplay());
  }

  #report(): void {
    const bounds = this.#window?.getContentBounds();
    this.owner.onChange(bounds ? { screen: this.#display ?? screen.getDisplayMatching(bounds), window: bounds } : null);
  }

  /** Apart from the console's, so that it can load only the pictures in the message that it was sent. */
  #ownSession(): Session {
    const own = session.fromPartition('projector');
    lockDown(own);
    servePictures(own, async (picture) => {
      const file = await this.owner.locate(picture);
      this.#preview.refresh();
      return file;
    });
    return own;
  }

  #close(awaited: KnownDisplay | null): void {
    const window = this.#window;
    this.#window = this.#display = null;
    this.#awaited = awaited;
    if (!awaited) this.#home = null;
    if (window?.isDestroyed() === false) {
      beforeClosing(window);
      window.destroy();
    }
    this.#preview.clear();
    this.#report();
  }

  #open(wanted: Screen | undefined): void {
    // A window that cannot be placed would go full screen over the console.
    const display = WINDOW_RULES.canPlace ? wanted : undefined;
    if (this.#window) this.#close(this.#display && knownAs(this.#display));
    // Placed first: full screen sticks to the display that the window is on.
    const window = openPage('projector', {
      ...(display?.bounds ?? WINDOWED),
      show: false,
      backgroundColor: '#000',
      title: 'Space Opera Referee: TV',
      webPreferences: { backgroundThrottling: false, session: (this.#session ??= this.#ownSession()) },
    });
    this.#window = window;
    this.#encoder = null;
    this.#display = display ?? null;
    this.#awaited = null;
    this.#home ??= knownAs(this.#consoleDisplay);
    const awake = powerSaveBlocker.start('prevent-display-sleep');

    // The keys stay with the console.
    window.showInactive();
    if (display) setFullScreen(window, true);
    window.webContents.on('did-start-loading', () => (this.#encoder = null));
    window.webContents.on('did-finish-load', () => {
      this.#encoder = new Encoder();
      this.#sentView = null;
      this.send(this.owner.message());
      this.#preview.afterFirstPaint(window);
      if (display && display.id !== this.#consoleDisplay.id) this.console.focus();
    });
    const moved = (): void => {
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.#settle(window), SETTLE_MS);
    };
    window.on('move', moved).on('resize', moved);
    window.on('enter-full-screen', () => {
      if (WINDOW_RULES.canPlace && this.#displayOf(window)) this.console.focus();
    });
    window.on('close', () => beforeClosing(window));
    window.on('closed', () => {
      powerSaveBlocker.stop(awake);
      if (window === this.#window) this.#close(null);
    });
    this.#report();
  }
}
