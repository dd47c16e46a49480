import { nightOf } from '#shared/campaign/journal';
import { gameMetadata, type GameMetadata } from '#shared/campaign/model';
import { playedOrder } from '#shared/campaign/order';
import type { Intent } from '#shared/game/intent';
import type { Ledger } from '../campaign/ledger';

/** The metadata of a game that is brought into play: it joins the mission that is under way. */
export function beginning(ledger: Ledger): Pick<GameMetadata, 'mission' | 'began' | 'played' | 'playedAt'> {
  const order = ledger.nextOrder();
  return { mission: ledger.party.mission, began: order, played: order, playedAt: new Date().toISOString() };
}

export function newMetadata(
  ledger: Ledger,
  given: Pick<GameMetadata, 'kind' | 'title'> & Partial<GameMetadata>,
): GameMetadata {
  const begun = beginning(ledger);
  return gameMetadata.parse({ ...given, ...begun, createdAt: begun.playedAt });
}

/**
 * A game's metadata after an action that began at `step`. Only playing on moves an old game into tonight: undo and
 * redo do not, and nor does a correction to a game that stays finished.
 */
export function playedNow(
  ledger: Ledger,
  metadata: GameMetadata,
  intent: Intent<unknown>,
  { step, staysFinished }: { step: number; staysFinished: boolean },
): GameMetadata {
  const at = new Date().toISOString();
  const isTonight = (moment: string | undefined): boolean => moment !== undefined && nightOf(moment) === nightOf(at);
  const isPlay = intent.do !== 'undo' && intent.do !== 'redo';
  if (staysFinished || (!isPlay && !isTonight(metadata.playedAt))) return metadata;
  const nights = isTonight(metadata.nights.at(-1)?.at) ? metadata.nights : [...metadata.nights, { at, step }];
  return { ...metadata, playedAt: at, played: isPlay ? ledger.nextOrder() : playedOrder(metadata), nights };
}

/** A game's metadata after the referee has edited it in the journal. */
export function withChanges(metadata: GameMetadata, changes: Partial<GameMetadata>): GameMetadata {
  const { format1 } = metadata;
  const isBroughtBack = format1?.discarded === true && changes.discarded === false;
  return { ...metadata, ...changes, ...(isBroughtBack && { format1: { ...format1, discarded: false } }) };
}
