import type { Actor } from '#shared/game/actor';
import type { Network } from '#shared/phones/views';
import type { Result } from '#shared/result';
import type { Presenter } from '../presenter/presenter';
import type { Session } from '../session/session';
import type { Settings } from '../storage/settings';
import type { Store } from '../storage/store';

/** `host` is what a browser calls it, if not by its address. */
export type NamedNetwork = Network & { host?: string };

/** What an invitation needs of the app. */
export interface Host {
  store: Store;
  settings: Settings;
  session: Session;
  presenter: Presenter;
  locatePicture: (picture: string) => string | null;
  /** The folder of the phone's page. */
  pages: string;
  /** In place of the machine's own. */
  networks?: () => NamedNetwork[];
  dispatch: (actor: Actor, name: string, request: unknown) => Promise<Result<unknown>>;
  /** Hears that what the console shows of the phones has changed. */
  report: () => void;
  /** Hears that a player's order has been carried out at once. */
  onOrder?: () => void;
  onError: (error: unknown) => void;
}
