import { z } from 'zod';
import { fileId, title } from '../campaign/model';
import type { GameView, HomeView, Status } from '../campaign/views';
import { intent } from '../game/intent';
import type { Verdict } from '../game/refusal';
import type { Viewer } from '../game/viewer';
import { viewer } from './viewer';
import type { LogPage } from '../game/views';
import { step } from '../schemas';
import { heldRequest, nothing, takes } from './request';

/** At `withheld`, a game is open that the viewer may know nothing of. */
type InitialScreen = { is: 'game'; opened: GameView } | { is: 'home'; home: HomeView } | { is: 'withheld' };

export const SESSION_REQUESTS = {
  /** Where a console that has just loaded belongs: in the open game, if it crashed in one. */
  'app.initialScreen': takes(nothing).gives<InitialScreen & { viewer: Viewer }>(),
  /** Keeps the request that would save a half-typed field, to be made if the console is lost. Null drops it. */
  'app.typing': takes(z.object({ held: heldRequest.nullable() })).gives(),
  /** Every later reply is made for this viewer. */
  'app.view-as': takes(z.object({ viewer })).gives(),
  status: takes(nothing).gives<Status>(),
  /** Leaves the open game, if there is one. */
  home: takes(nothing).gives<HomeView>(),
  /** The home screen again, for a new viewer. The TV stays as it is. */
  'home.view': takes(nothing).gives<HomeView>(),
  'campaign.create': takes(z.object({ name: title })).gives<HomeView>(),
  'campaign.open': takes(z.object({ id: fileId })).gives<HomeView>(),
  'campaign.rename': takes(z.object({ name: title })).gives<HomeView>(),
  'game.open': takes(z.object({ id: fileId }), { queue: 'play' }).gives<GameView>(),
  /** The open game again, for a new viewer. Null if it is withheld from them. */
  'game.view': takes(nothing, { queue: 'play' }).gives<GameView | null>(),
  'game.act': takes(z.object({ intent }), { senders: ['referee', 'computer'], queue: 'play' }).gives<{
    game: GameView;
    verdict: Verdict<unknown>;
  }>(),
  /** Saves the command that would keep a half-typed note, or with null drops it. It takes no step. */
  'game.typing': takes(z.object({ id: fileId, command: z.unknown() })).gives(),
  'game.log': takes(z.object({ upTo: step }), { queue: 'play' }).gives<LogPage>(),
};
