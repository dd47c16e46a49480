import type { PastStep } from '#shared/api/journal';
import type { Request } from '#shared/api/requests';
import type { GameView } from '#shared/campaign/views';
import { withRoomForSuffix } from '#shared/names';
import { LoadedGame } from '../games/loaded-game';
import { beginning } from './metadata';
import type { Session } from './session';

export function lookBack(session: Session, { step: near, by, onTv }: Request<'replay.look'>): PastStep {
  const line = session.loaded.lineNear(session.viewer, near, by);
  const step = line?.step ?? 0;
  if (onTv) session.replayOnTv(step);
  return { step, line, game: session.view(step) };
}

export function startFork(session: Session, { step, carries }: Request<'replay.fork'>): Promise<GameView> {
  const { id, loaded, metadata } = session.game;
  const title = `${withRoomForSuffix(metadata.title.replace(/, again$/, ''))}, again`;
  const fork = loaded.fork(step, carries);
  const preparedSteps = metadata.unseen ? 0 : fork.game.timeline.cursor;
  return session.startGame(title, fork, {
    forkOf: id,
    unseen: metadata.unseen,
    preparedSteps,
    recipe: metadata.recipe,
  });
}

/** A game that was being prepared joins the mission that is under way, under the flags of today. */
export async function bringToTable(session: Session): Promise<GameView> {
  const { game } = session;
  const { kind } = game.loaded;
  const ahead = game.metadata.recipe === undefined ? undefined : await kind.ahead?.();
  if (session.game !== game) return session.view();
  const news = ahead?.atTable(game.loaded.game, game.metadata.recipe, session.ledger.state.flags);
  const loaded = news?.record ? new LoadedGame(kind, news.record) : game.loaded;
  if (news?.record) void session.makeRestorePoint(`Before “${game.metadata.title}” followed the flags`);
  const marks = { unseen: false, recipe: undefined, preparedSteps: loaded.game.timeline.cursor };
  const view = session.editOpenGame({ ...marks, ...beginning(session.ledger) }, loaded);
  return news ? { ...view, notice: news.notice } : view;
}
