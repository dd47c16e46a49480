import type { Factions } from '../battle/factions';
import type { Side } from '../battle/terms';
import type { CrewMember } from '../campaign/journal';
import type { FlagChange } from '../flags';
import type { HistoryLabels } from '../history';
import type { Portrait } from '../scuffle/model';
import type { Place, PlaceOutcome, Plan, PlanMap } from './model';

/** `ended`: its game is over, and what follows is still to be confirmed. Then it is `settled`. */
export type PlaceStatus = Place['begins'] | 'playing' | 'ended' | 'settled';

/** A place as the map draws it. */
export interface Site extends Pick<Place, 'name' | 'at' | 'landmark'> {
  status: PlaceStatus;
  /** The kind of its game, once that may be known. */
  holds: string | null;
  /** What happened there, and the side that won. */
  told: string | null;
  side: Side | null;
}

/** `from` and `to` are places in the list of sites. */
export interface Path {
  from: number;
  to: number;
  /** `next` has been taken, and leads to a place that is still to be played. */
  is: 'taken' | 'next' | 'possible';
}

export interface Chart {
  map: PlanMap;
  sites: Site[];
  paths: Path[];
  factions: Factions;
  /** It marks the places that the crew has been to. */
  face: Portrait | null;
}

/** "Because `flag`, `text`". With no text, the flag is only stated. */
export type Owed = Place['owes'][number];

/** The TV between games, made only of what the players know. */
export interface CampaignMapView {
  kind: 'campaign';
  title: string;
  chart: Chart;
  armies: { side: Side; wins: number; detail: string }[];
  crew: CrewMember[];
  next: { name: string; owes: Owed[] }[];
  /** Once nothing is left to play: the last thing that happened. */
  finale: string | null;
}

/** What the referee is to confirm at a place, or has. */
export interface Sequel {
  place: string;
  name: string;
  outcomes: (Omit<PlaceOutcome, 'opens'> & { opens: string[] })[];
  /** The id of the outcome that fits the game's result, if one does. */
  proposed: string | null;
  /** As it was confirmed. `opens` are names, here and in `outcomes`. */
  settled: { label: string; flags: FlagChange[]; opens: string[] } | null;
}

/** A place that the home screen offers. */
export interface NextPlace {
  place: string;
  name: string;
  status: 'open' | 'playing' | 'ended';
  holds: string | null;
  /** The game that has been started there. */
  game: string | null;
  owes: Owed[];
  /** The rest is the referee's alone. */
  notes: string;
  /** The flags that its game reads. */
  reads: FlagChange[];
  /** When it needs only confirming. */
  sequel: Sequel | null;
}

export interface PlanAtHome {
  chart: Chart;
  offers: NextPlace[];
  finale: string | null;
}

/** What has come of the plan, for its editor. */
export interface PlanProgress {
  chart: Chart;
  /** In the order of the chart's sites. */
  places: { id: string; game: string | null; sequel: Sequel }[];
  /** Every flag that the campaign mentions, with the names of the places whose games read it. */
  flags: (FlagChange & { readAt: string[] })[];
  labels: HistoryLabels;
}

export interface PlanView extends PlanProgress {
  plan: Plan | null;
}
