// The contract between the console and the main process. The handlers' and the client's types both follow from it.
import { z } from 'zod';
import { newBattle, type TableOffer } from './battle/choices';
import { dragged, MOST_POSES } from './battle/commands';
import { REACH_SECTORS } from './battle/terms';
import type { MovePreview, SightLine } from './battle/views';
import { fileId, title } from './campaign/model';
import { partyChange } from './campaign/party';
import type { GameView, HomeView, PartyView, Shelf, Status } from './campaign/views';
import { intent } from './game/intent';
import type { Verdict } from './game/refusal';
import type { LogPage } from './game/views';
import type { Outline } from './geometry/polygons';
import type { MenuChoice } from './menu';
import { ARCHIVE_REQUESTS, type ArchiveReplies } from './requests/archive';
import { ARMIES_REQUESTS, type ArmiesReplies } from './requests/armies';
import { JOURNAL_REQUESTS, type JournalReplies } from './requests/journal';
import { SAFETY_REQUESTS, type SafetyReplies } from './requests/safety';
import { COMPUTER_REQUESTS, type ComputerReplies } from './requests/computer';
import { LAB_REQUESTS, type LabReplies } from './requests/lab';
import { MAPS_REQUESTS, type MapsReplies } from './requests/maps';
import { PRINTING_REQUESTS, type PrintingReplies } from './requests/printing';
import { SCENARIOS_REQUESTS, type ScenariosReplies } from './requests/scenarios';
import { TROOPS_REQUESTS, type TroopsReplies } from './requests/troops';
import { TV_REQUESTS, type TvReplies } from './requests/tv';
import { OVERLAY_REQUESTS, type OverlayReplies } from './requests/overlay';
import type { Result } from './result';
import { id, name, point, pose, step } from './schemas';
import { opponentSheet, scene } from './scuffle/model';
import type { TvState } from './tv/state';

const nothing = z.object({});

export const REQUESTS = {
  ...ARCHIVE_REQUESTS,
  ...ARMIES_REQUESTS,
  ...JOURNAL_REQUESTS,
  ...OVERLAY_REQUESTS,
  ...SAFETY_REQUESTS,
  ...COMPUTER_REQUESTS,
  ...LAB_REQUESTS,
  ...MAPS_REQUESTS,
  ...PRINTING_REQUESTS,
  ...SCENARIOS_REQUESTS,
  ...TROOPS_REQUESTS,
  ...TV_REQUESTS,
  status: nothing,
  /** Leaves the open game, if there is one. */
  home: nothing,
  'campaign.create': z.object({ name: title }),
  'campaign.open': z.object({ id: fileId }),
  'campaign.rename': z.object({ name: title }),
  'game.open': z.object({ id: fileId }),
  'game.act': z.object({ intent }),
  'game.log': z.object({ upTo: step }),
  'party.change': z.object({ change: partyChange }),
  'party.undo': nothing,
  /** A WebP file in base 64. */
  'picture.add': z.object({ webp: z.base64().max(40_000_000) }),
  'scuffle.shelf': nothing,
  /** Replaces any of the same name. */
  'scuffle.keep-opponent': z.object({ sheet: opponentSheet }),
  'scuffle.forget-opponent': z.object({ name }),
  /** With an id it replaces that prepared scuffle; with no scene it discards it. */
  'scuffle.prepare': z.object({ id: fileId.nullable(), scene: scene.nullable() }),
  'scuffle.create': z.object({ scene, heroes: z.array(id) }),
  'scuffle.example': nothing,
  'scuffle.checks': nothing,
  'battle.tables': nothing,
  'battle.create': newBattle,
  'battle.preview': z.object({ command: dragged }),
  'battle.reach': z.object({
    unit: id,
    waypoints: z.array(pose).max(MOST_POSES),
    degrees: z.number(),
    sector: step.lt(REACH_SECTORS),
  }),
  'battle.sight': z.object({ from: point, to: z.array(point).max(1000) }),
};

export interface Replies
  extends
    ArchiveReplies,
    ArmiesReplies,
    JournalReplies,
    OverlayReplies,
    SafetyReplies,
    ComputerReplies,
    LabReplies,
    MapsReplies,
    PrintingReplies,
    ScenariosReplies,
    TvReplies,
    TroopsReplies {
  status: Status;
  home: HomeView;
  'campaign.create': HomeView;
  'campaign.open': HomeView;
  'campaign.rename': HomeView;
  'game.open': GameView;
  'game.act': { game: GameView; verdict: Verdict<unknown> };
  'game.log': LogPage;
  'party.change': PartyView;
  'party.undo': PartyView;
  'picture.add': string;
  'scuffle.shelf': Shelf;
  'scuffle.keep-opponent': Shelf;
  'scuffle.forget-opponent': Shelf;
  'scuffle.prepare': Shelf;
  'scuffle.create': GameView;
  'scuffle.example': GameView;
  'scuffle.checks': GameView;
  'battle.tables': TableOffer[];
  'battle.create': GameView;
  'battle.preview': MovePreview;
  'battle.reach': Outline;
  'battle.sight': SightLine[];
}

export type RequestName = keyof typeof REQUESTS;
export type Request<Name extends RequestName> = z.infer<(typeof REQUESTS)[Name]>;

export type Handlers = {
  [Name in RequestName]: (request: Request<Name>) => Replies[Name] | Promise<Replies[Name]>;
};

/** The requests that the console may wait for within a frame. They must be quick, change nothing and await nothing. */
export type AtOnceName = 'battle.preview';

/** All that the console's preload exposes, as `window.referee`. */
export interface ConsoleBridge {
  request: <Name extends RequestName>(name: Name, request: Request<Name>) => Promise<Result<Replies[Name]>>;
  /** Gives the `Result` for `fromText`. The bridge copies objects a value at a time, which for a game's view takes most of a frame. */
  requestText: <Name extends RequestName>(name: Name, request: Request<Name>) => Promise<string>;
  /** Blocks until it is answered. Both the request and its `Result` are JSON. */
  requestAtOnce: (name: AtOnceName, request: string) => string;
  onMenu: (listen: (choice: MenuChoice) => void) => void;
  onStatus: (listen: (status: Status) => void) => void;
  onTv: (listen: (state: TvState) => void) => void;
  /** A data URL of what the TV shows, or null when its window closes. */
  onPreview: (listen: (jpeg: Uint8Array<ArrayBuffer> | null) => void) => void;
  /** Gives the path of each campaign file that is double-clicked, with those that came before this call. */
  onOpen: (listen: (file: string) => void) => void;
  /** Where a dropped `File` is on disk. Empty if it is not from a disk. */
  pathOf: (file: { name: string }) => string;
}
