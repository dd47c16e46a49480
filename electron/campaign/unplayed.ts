// A campaign as another club would want it: all that was prepared, and nothing of what was played.
import { forEachSide } from '#shared/battle/terms';
import type { Difference, RefereeEntry } from '#shared/campaign/ledger';
import { gameMetadata, type Campaign, type GameSummary } from '#shared/campaign/model';
import { LoadedGame } from '../games/loaded-game';
import type { Abridgement } from '../storage/archive/export';
import { blankCampaign } from '../storage/campaigns';
import type { SavedGame } from '../storage/games';
import { fitToField } from './armies/fit';
import { isReplacing } from './armies/replacements';
import { Ledger } from './ledger';

const OF_PLAY: readonly Difference['is'][] = ['damage-changed', 'unit-returned', 'fork-counted', 'units-served'];

/** The armies as the referee raised them. What was confirmed after a battle stays behind, and so do replacements. */
const raised = ({ stored }: Ledger): Difference[] =>
  stored.ledger.armies
    .filter(({ follows, differences }) => !follows && !isReplacing(differences))
    .flatMap(({ differences }) => differences.filter(({ is }) => !OF_PLAY.includes(is)));

/** The crew on full Gumption, with no conditions and no players' names. */
const rested = ({ party: { crew, ladder } }: Ledger): Difference[] => [
  ...crew.map((hero): Difference => ({
    is: 'hero-joined',
    hero: { ...hero, player: '', gumption: hero.max, conditions: [] },
  })),
  { is: 'ladder-set', ladder },
];

/** A game that waits in the journal, and that the players have never seen, is set up again with the units as raised. */
async function stillWaiting(game: SavedGame, fresh: Ledger): Promise<SavedGame[]> {
  const { kind, title, unseen, preparedSteps, computer, createdAt, recipe } = game.metadata;
  const ahead = unseen && !preparedSteps && (await game.loaded.kind.ahead?.());
  if (!ahead) return [];
  const fit = forEachSide((side) => fitToField(fresh, side));
  const { record, ...kept } = ahead.unplayed(game.loaded.game, recipe, fit);
  const metadata = gameMetadata.parse({ kind, title, unseen, computer, createdAt, playedAt: createdAt, ...kept });
  return [{ ...game, metadata, loaded: new LoadedGame(game.loaded.kind, record) }];
}

function asPrepared({ id, metadata, loaded: { kind, game } }: SavedGame): Campaign['prepared'] {
  const scene = kind.asPrepared?.(game.timeline.start, metadata.title);
  return scene ? [{ id, scene }] : [];
}

/** `games` are those for which `isOnlyCopy` holds. */
export async function unplayed(campaign: Campaign, ledger: Ledger, games: readonly SavedGame[]): Promise<Abridgement> {
  const { name, plan, handouts } = campaign;
  const blank = blankCampaign(name);
  const prepared = [...campaign.prepared, ...games.flatMap(asPrepared)];
  const atFirst = (differences: Difference[]): RefereeEntry[] => [{ order: 0, differences }];
  const fresh = {
    ...{ ...blank, plan, prepared, handouts },
    ledger: { ...blank.ledger, party: atFirst(rested(ledger)), armies: atFirst(raised(ledger)) },
  };
  const waiting = await Promise.all(games.map((game) => stillWaiting(game, new Ledger(fresh, []))));
  return { campaign: fresh, games: waiting.flat() };
}

/** Whether a game's file may be the only copy of its preparation. A scuffle leaves the Prepared list as it starts. */
export const isOnlyCopy = ({ discarded, place, forkOf }: GameSummary): boolean =>
  !discarded && place === undefined && forkOf === null;
