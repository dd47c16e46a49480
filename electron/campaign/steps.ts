// Keeps a game and the ledger in step: what the game takes from the campaign, and what its steps give.
import type { GameMetadata } from '#shared/campaign/model';
import type { Entry } from '#shared/game/record';
import { isSame } from '#shared/same';
import type { Moment } from '../engine/timeline';
import type { SavedGame } from '../storage/games';
import type { Ledger } from './ledger';

type AnyMoment = Moment<unknown, unknown, unknown>;

/** Brings a game in line with the campaign. It takes no step, and there is nothing to save. */
export function catchUp(ledger: Ledger, { loaded: { kind, game }, metadata }: SavedGame): void {
  const events = kind.campaign?.catchUp?.(game.timeline.stateBeforeLead, ledger.contextOf(metadata));
  if (events) game.lead(events);
}

/**
 * A game's metadata once an action has turned the entries `earlier` into those that it has now. `reopened` is the step
 * whose dice the action retyped: if that does the same as it did, it keeps its place in the ledger.
 */
export function withNewSteps(
  ledger: Ledger,
  { loaded: { kind, game }, metadata }: SavedGame,
  earlier: readonly Entry<unknown, unknown>[],
  reopened?: AnyMoment,
): GameMetadata {
  const differences = kind.campaign?.differences;
  const made: AnyMoment[] = [];
  for (const moment of game.timeline.back()) {
    if (moment.entry === earlier[moment.step - 1]) break;
    made.unshift(moment);
  }
  const [first] = made;
  if (!differences || !first) return metadata;

  const campaign = ledger.contextOf(metadata);
  const isUnchanged =
    reopened?.step === first.step && isSame(differences(reopened, campaign), differences(first, campaign));
  const intact = isUnchanged ? first.step : first.step - 1;
  const added = made
    .filter(({ step }) => step > intact)
    .map((moment) => ({ step: moment.step, differences: differences(moment, campaign) }))
    .filter((entry) => entry.differences.length > 0)
    .map((entry) => ({ ...entry, order: ledger.nextOrder() }));
  const { carried = [], format1 } = metadata;
  return {
    ...metadata,
    carried: [...carried.filter(({ step }) => step <= intact), ...added],
    ...(format1 && intact < format1.intact && { format1: { ...format1, intact } }),
  };
}
