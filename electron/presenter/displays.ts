import type { DisplayShown } from '#shared/tv/state';
import type { KnownDisplay } from './memory';

/** As much of Electron's `Display` as is needed. */
export interface Screen {
  id: number;
  label: string;
  bounds: DisplayShown['bounds'];
  scaleFactor: number;
}

/** Bounds are rounded after they are divided by the scale factor. */
const ROUNDING_PIXELS = 4;

export const knownAs = ({ id, label, bounds, scaleFactor }: Screen): KnownDisplay => ({
  id,
  label,
  width: Math.round(bounds.width * scaleFactor),
  height: Math.round(bounds.height * scaleFactor),
});

const isAlike = (a: KnownDisplay, b: KnownDisplay): boolean =>
  a.label === b.label && Math.max(Math.abs(a.width - b.width), Math.abs(a.height - b.height)) <= ROUNDING_PIXELS;

/** The one with the same label and size. The id only tells twins apart. */
export function sameAs<T>(wanted: KnownDisplay, all: readonly T[], known: (each: T) => KnownDisplay): T | undefined {
  const alike = all.filter((each) => isAlike(wanted, known(each)));
  return alike.find((each) => known(each).id === wanted.id) ?? alike[0];
}

/** Also finds a display whose resolution has changed. */
export const recognise = (wanted: KnownDisplay, screens: readonly Screen[]): Screen | undefined =>
  sameAs(wanted, screens, knownAs) ??
  screens.find(({ id, label }) => label === wanted.label && (label !== '' || id === wanted.id));

function overlap({ bounds: a }: Screen, { bounds: b }: Screen): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.min(across, down) > ROUNDING_PIXELS;
}

/** The displays that the TV can fill without covering the console. */
export const apartFrom = (console: Screen, screens: readonly Screen[]): Screen[] =>
  screens.filter((screen) => !overlap(screen, console));

/** The remembered display, or else the one with the most pixels. Undefined means a window. */
export function displayFor(remembered: KnownDisplay | 'window' | null, free: readonly Screen[]): Screen | undefined {
  if (remembered === 'window') return undefined;
  const pixels = (screen: Screen): number => knownAs(screen).width * knownAs(screen).height;
  return (remembered ? recognise(remembered, free) : undefined) ?? free.toSorted((a, b) => pixels(b) - pixels(a))[0];
}

export function describeDisplays(screens: readonly Screen[], console: Screen, tv: Screen | null): DisplayShown[] {
  return screens.map((screen, index) => {
    const { id, label, width, height } = knownAs(screen);
    const apart = id === tv?.id ? 'tv' : 'free';
    return {
      id,
      label: label || `Display ${index + 1}`,
      bounds: screen.bounds,
      pixels: { width, height },
      role: id === console.id ? 'console' : overlap(screen, console) ? 'mirror' : apart,
    };
  });
}

export interface WindowRules {
  /** On Wayland an app can neither place its windows nor ask where they are. */
  canPlace: boolean;
  /** macOS's own full screen blanks the other display when the two share a Space. */
  simpleFullScreen: boolean;
  /** Windows quits with Alt+F4, and macOS finds ⌘Q on any layout by itself. */
  quitsOnCtrlQ: boolean;
}

/** `session` names the window system on Linux, such as "x11" or "wayland". */
export const windowRulesOf = (platform: string, session: string | undefined): WindowRules => ({
  canPlace: platform !== 'linux' || session !== 'wayland',
  simpleFullScreen: platform === 'darwin',
  quitsOnCtrlQ: platform === 'linux',
});

/** Which display a full-screen window is on, from its size alone. Of two alike, the primary one is likelier the laptop. */
export function displayFilledBy(
  size: { width: number; height: number },
  screens: readonly Screen[],
  primary: Screen,
): Screen | undefined {
  const fitting = screens.filter(
    ({ bounds }) =>
      Math.max(Math.abs(bounds.width - size.width), Math.abs(bounds.height - size.height)) <= ROUNDING_PIXELS,
  );
  return fitting.find(({ id }) => id !== primary.id) ?? fitting[0];
}
