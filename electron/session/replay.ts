import type { PastStep } from '#shared/api/journal';
import type { Request } from '#shared/api/requests';
import type { GameView } from '#shared/campaign/views';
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
  const title = `${metadata.title.replace(/, again$/, '').slice(0, 190)}, again`;
  const fork = loaded.fork(step, carries);
  const preparedSteps = metadata.unseen ? 0 : fork.game.timeline.cursor;
  return session.startGame(title, fork, { forkOf: id, unseen: metadata.unseen, preparedSteps });
}

/** A game that was being prepared joins the mission that is under way. */
export const bringToTable = (session: Session): GameView =>
  session.editOpenGame({
    unseen: false,
    preparedSteps: session.loaded.game.timeline.cursor,
    ...beginning(session.ledger),
  });
