import { z } from 'zod';
import { fileId, title } from '../campaign/model';
import type { GameView, HomeView, Status } from '../campaign/views';
import { intent } from '../game/intent';
import type { Verdict } from '../game/refusal';
import type { LogPage } from '../game/views';
import { step } from '../schemas';
import { nothing, takes } from './request';

export const SESSION_REQUESTS = {
  /** Where a console that has just loaded belongs: in the open game, if it crashed in one. */
  'app.initialScreen': takes(nothing).gives<{ is: 'game'; opened: GameView } | { is: 'home'; home: HomeView }>(),
  status: takes(nothing).gives<Status>(),
  /** Leaves the open game, if there is one. */
  home: takes(nothing).gives<HomeView>(),
  'campaign.create': takes(z.object({ name: title })).gives<HomeView>(),
  'campaign.open': takes(z.object({ id: fileId })).gives<HomeView>(),
  'campaign.rename': takes(z.object({ name: title })).gives<HomeView>(),
  'game.open': takes(z.object({ id: fileId }), { queue: 'play' }).gives<GameView>(),
  'game.act': takes(z.object({ intent }), { senders: ['referee', 'computer'], queue: 'play' }).gives<{
    game: GameView;
    verdict: Verdict<unknown>;
  }>(),
  'game.log': takes(z.object({ upTo: step }), { queue: 'play' }).gives<LogPage>(),
};
