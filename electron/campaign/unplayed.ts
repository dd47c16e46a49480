// A campaign as another club would want it: all that was prepared, and nothing of what was played.
import { isOnRecord } from '#shared/campaign/journal';
import type { Difference, RefereeEntry } from '#shared/campaign/ledger';
import type { Campaign, GameSummary } from '#shared/campaign/model';
import { asPrepared } from '../games/scuffle/as-prepared';
import { blankCampaign } from '../storage/campaigns';
import type { SavedGame } from '../storage/games';
import { isReplacing } from './armies/replacements';
import type { Ledger } from './ledger';

const OF_PLAY: readonly Difference['is'][] = ['damage-changed', 'unit-returned', 'fork-counted', 'units-served'];

/** The armies as the referee raised them. What was confirmed after a battle stays behind, and so do replacements. */
const raised = ({ stored }: Ledger): Difference[] =>
  stored.ledger.armies
    .filter(({ follows, differences }) => !follows && !isReplacing(differences))
    .flatMap(({ differences }) => differences.filter(({ is }) => !OF_PLAY.includes(is)));

/** The crew, rested and with nobody's name on it. */
const rested = ({ party: { crew, ladder } }: Ledger): Difference[] => [
  ...crew.map((hero): Difference => ({
    is: 'hero-joined',
    hero: { ...hero, player: '', gumption: hero.max, conditions: [] },
  })),
  { is: 'ladder-set', ladder },
];

/** `played` are the games for which `isOnlyCopy` holds. */
export function unplayed(campaign: Campaign, ledger: Ledger, played: readonly SavedGame[]): Campaign {
  const { name, plan, handouts } = campaign;
  const blank = blankCampaign(name);
  const prepared = [...campaign.prepared, ...played.flatMap((game) => asPrepared(game) ?? [])];
  const atFirst = (differences: Difference[]): RefereeEntry[] => [{ order: 0, differences }];
  return {
    ...{ ...blank, plan, prepared, handouts },
    ledger: { ...blank.ledger, party: atFirst(rested(ledger)), armies: atFirst(raised(ledger)) },
  };
}

/** A battle that waits in the journal, and that the players have never seen. */
export const isPrepared = ({ unseen, discarded, preparedSteps, place, forkOf }: GameSummary): boolean =>
  unseen && !discarded && !preparedSteps && place === undefined && forkOf === null;

/** What was prepared for a game outside the plan may be in its file alone: a scuffle leaves Prepared as it starts. */
export const isOnlyCopy = (game: GameSummary): boolean =>
  isOnRecord(game) && game.place === undefined && game.forkOf === null;
