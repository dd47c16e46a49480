import type { HistoryLabels } from '../history';
import type { Interlude } from '../projector';
import type { Flat, Preferences } from './settings';
import type { SlideShown } from './slides';
import type { Extent } from './true-scale';

export interface DisplayShown {
  id: number;
  label: string;
  /** Its place on the desktop. */
  bounds: { x: number; y: number } & Extent;
  pixels: Extent;
  /** A mirror shows the same part of the desktop as the console's display. */
  role: 'console' | 'mirror' | 'tv' | 'free';
}

/** What the console knows of the presenter. */
export interface Presenting {
  preferences: Preferences;
  frozen: boolean;
  blackout: boolean;
  privateHand: boolean;
  /** In a game whose sides know different things, the TV shows each its own view in turn. */
  takesTurns: boolean;
  /** While the curtain is down, the side that is to look next. */
  curtain: string | null;
  /** The side whose own view is up. */
  privateTo: string | null;
  interlude: Interlude['kind'] | null;
  slide: SlideShown | null;
  /** The display that the TV is on, while it is open. */
  flat:
    | (Flat & {
        /** The display's width as far as it is known, and its shape. */
        screenCm: Extent;
        /** How much table there is room for at true scale, and the table that is up. */
        roomCm: Extent;
        table: Extent | null;
      })
    | null;
}

export interface TvState extends Presenting {
  displays: DisplayShown[];
  /** The system does not let the app put the window on the TV, so the referee must. */
  needsMoving: boolean;
  /** Goes up with each change. The state travels in replies and as news, and either may overtake the other. */
  revision: number;
}

/** What there is to show in place of the game. */
export interface Showable {
  briefing: { title: string; text: string };
  /** Whether the briefing has something to show even with no words. */
  hasPlan: boolean;
  /** The title of the game whose result would be shown. */
  result: string | null;
  handouts: { picture: string; name: string }[];
  /** What Undo and Redo would do to the handouts. */
  handoutLabels: HistoryLabels;
}
