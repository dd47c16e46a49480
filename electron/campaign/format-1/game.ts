import type { Format1Game } from '#shared/campaign/format-1';
import type { GameMetadata } from '#shared/campaign/model';
import { orderAt } from '#shared/campaign/order';
import { Timeline } from '../../engine/timeline';
import type { LoadedGame } from '../../games/loaded-game';
import { BLANK_STATE } from '../state';

/** A game's file does not tell who was in the crew, so everyone who comes into it seems to join. */
const UNKNOWN_CAMPAIGN = {
  party: { ...BLANK_STATE, mission: '' },
  missionBegan: 0,
  began: 0,
  played: 0,
  isCopy: false,
};

function entriesOf({ kind, game }: LoadedGame, { forkOf, nights, createdAt, playedAt }: GameMetadata) {
  const { differences, isCatchUp } = kind.campaign ?? {};
  if (!differences) return [];
  const { start, entries } = game.record;
  const moments = [...new Timeline(start, kind.rules.apply, entries, entries.length).back()].reverse();
  // The steps that a fork copied did nothing to the campaign.
  const copied = forkOf === null ? 0 : (nights[0]?.step ?? entries.length);
  const lastCatchUp = moments.findLast(({ entry }) => isCatchUp?.(entry.command))?.step ?? 0;
  return moments
    .slice(copied)
    .map((moment) => ({
      step: moment.step,
      order: orderAt(moment.step < lastCatchUp ? createdAt : playedAt),
      differences: differences(moment, UNKNOWN_CAMPAIGN),
    }))
    .filter((entry) => entry.differences.length > 0);
}

/** What a game that has just been read in format 1 must remember of how it stood then. */
export function keptOf(loaded: LoadedGame, metadata: GameMetadata): Format1Game {
  const { state, timeline } = loaded.game;
  const { party, isCatchUp } = loaded.kind.campaign ?? {};
  const { tally } = loaded.standing();
  // A holder that was undone past its catch-up gave the party up.
  const gaveUp = timeline.next && isCatchUp?.(timeline.next.entry.command);
  return {
    cursor: timeline.cursor,
    intact: timeline.entries.length,
    entries: entriesOf(loaded, metadata),
    party: gaveUp ? null : (party?.(state) ?? null),
    ...(tally && { tally }),
    discarded: metadata.discarded,
  };
}
