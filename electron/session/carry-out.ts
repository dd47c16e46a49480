import type { Verdict } from '#shared/game/refusal';
import type { Actor } from '#shared/game/actor';
import { retakesStep, type Intent } from '#shared/game/intent';
import { isReferee, type Viewer } from '#shared/game/viewer';
import { catchUp, withNewSteps } from '../campaign/steps';
import type { SavedGame } from '../storage/games';
import { abandonsPlay } from './abandoned';
import { actAcrossComputer } from './across-computer';
import { playedNow } from './metadata';
import type { OpenCampaign } from './open-campaign';
import { forbidding } from './permission';
import { exposedSecret, preparationAfter } from './preparation';
import { withoutTyping } from './typing';
import { SECRET_VERDICT, verdictFor } from './verdicts';

interface Context {
  campaign: OpenCampaign;
  /** Who is told of a refusal. */
  viewer: Viewer;
  save: () => void;
  makeRestorePoint: (label: string) => void;
}

/** Carries out an intent on a game, updates its metadata and the ledger, and saves it. A refused one saves nothing. */
export function carryOut(game: SavedGame, intent: Intent<unknown>, actor: Actor, context: Context): Verdict<unknown> {
  const forbidden = forbidding(actor, game.loaded, intent);
  if (forbidden) return { refusals: [forbidden], alternative: null };

  const { campaign, viewer, save, makeRestorePoint } = context;
  const { ledger } = campaign;
  const { title } = game.metadata;
  const { timeline } = game.loaded.game;
  // The game may have been open only to be looked at, or the crew edited meanwhile.
  catchUp(ledger, game);
  const before = { step: timeline.cursor, entries: timeline.entries, result: game.loaded.standing().result };
  const reopened = retakesStep(intent.do) ? timeline.lastDecision : undefined;
  const verdict = actAcrossComputer(game, intent, actor);
  if (verdict.refusals.length > 0) return verdictFor(viewer, game.loaded, intent, verdict);

  const isExposed = exposedSecret(game, intent, before);
  if (isExposed && !isReferee(viewer)) {
    while (timeline.cursor < before.step && timeline.next) game.loaded.act({ do: 'redo' });
    return SECRET_VERDICT;
  }
  game.metadata = { ...game.metadata, ...(isExposed ? { unseen: true } : preparationAfter(game, intent, before)) };
  // The referee has left the field by now. The computer may play on while a note is typed.
  if (actor.is === 'referee') game.metadata = withoutTyping(game.metadata);
  // Until the game is saved again, the store still has the steps that this one replaces.
  if (abandonsPlay(before.entries, timeline.entries))
    makeRestorePoint(`Before undone steps of “${title}” were dropped`);

  const { result } = game.loaded.standing();
  const staysFinished = before.result !== null && result !== null;
  game.metadata = withNewSteps(ledger, game, before.entries, reopened);
  game.metadata = playedNow(ledger, game.metadata, intent, { step: before.step, staysFinished });
  campaign.track(game);
  catchUp(ledger, game);
  save();
  if (!before.result && result) makeRestorePoint(`“${title}” ended`);
  return verdict;
}
