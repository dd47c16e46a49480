import type { BattleTableView } from './battle/views';
import type { RecapTableView } from './campaign/journal';
import type { ScuffleTableView } from './scuffle/views';

/** What the TV shows. Between games it is the title card, with the campaign's name if there is one. */
export type TableView = { kind: 'title'; title: string } | BattleTableView | ScuffleTableView | RecapTableView;

/** All that the projector's preload exposes, as `window.projector`. */
export interface ProjectorBridge {
  /** Calls `show` with the present view, and again with each new one. */
  subscribe: (show: (view: TableView) => void) => void;
}
