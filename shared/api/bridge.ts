import type { Status } from '../campaign/views';
import type { Masking } from '../masking';
import type { MenuChoice } from '../menu';
import type { Cue } from '../sound';
import type { TvState } from '../tv/state';
import type { RequestName } from './requests';

/** All that the console's preload exposes, as `window.referee`. */
export interface ConsoleBridge {
  /** Gives a `Result` in the wire format. `held` are the revisions of the tables that need not be sent again. */
  request: (name: RequestName, request: unknown, held?: readonly number[]) => Promise<string>;
  /** The same, but it blocks until it is answered. Only for a request that queues as `immediate`. */
  requestAtOnce: (name: RequestName, request: unknown, held?: readonly number[]) => string;
  onMenu: (listen: (choice: MenuChoice) => void) => void;
  onStatus: (listen: (status: Status) => void) => void;
  onTv: (listen: (state: TvState) => void) => void;
  /** What to play. An empty list ends whatever is playing. */
  onSound: (listen: (cues: Cue[]) => void) => void;
  /** A JPEG of what the TV shows, or null when its window closes. */
  onPreview: (listen: (jpeg: Uint8Array<ArrayBuffer> | null) => void) => void;
  /** Gives the path of each campaign file that is double-clicked, with those that came before this call. */
  onOpen: (listen: (file: string) => void) => void;
  /** `make` gives a masked picture as a JPEG file. */
  onMask: (make: (masking: Masking) => Promise<Uint8Array>) => void;
  /** Has the page let go of the pictures that it no longer shows. */
  clearCache: () => void;
  /** Where a dropped `File` is on disk. Empty if it is not from a disk. */
  pathOf: (file: { name: string }) => string;
}
