// Compares the ledger of today with that of a restore point.
import type { RestoreChange } from '#shared/api/recovery';
import { isSame } from '#shared/same';
import type { SavedCampaign } from '../storage/campaigns';
import { listGames, readGame, summaryOf } from '../storage/games';
import type { Store } from '../storage/store';
import { Ledger } from './ledger';

/**
 * The ledger that a campaign's file makes with its games. `instead` gives, by game, another copy of its file to read,
 * or null to leave it out: that is how a restore point differs from today.
 */
export async function ledgerAt(
  store: Store,
  campaign: SavedCampaign,
  instead: ReadonlyMap<string, string | null> = new Map(),
): Promise<Ledger> {
  const { games, faults } = await listGames(store, campaign.id);
  const all = [...games, ...faults.flatMap(({ known }) => known ?? [])].filter(({ id }) => !instead.has(id));
  for (const [id, copy] of instead) {
    const game = copy === null ? null : await readGame(store, campaign.id, id, copy);
    if (game?.ok) all.push(summaryOf(game.value));
  }
  return new Ledger(campaign, all);
}

const crewOf = ({ party }: Ledger): string =>
  party.crew.map(({ name, gumption }) => `${name} (${gumption})`).join(', ') || 'nobody';

const FACTS: Record<string, (ledger: Ledger) => string> = {
  'The mission': ({ party }) => party.mission || 'none',
  Heat: ({ party }) => String(party.heat),
  'The crew, with Gumption': crewOf,
  'The flags that are set': ({ state }) => state.flags.toSorted().join('; ') || 'none',
};

const sheetsOf = ({ party }: Ledger) => [party.ladder, party.crew.map(({ gumption, ...sheet }) => sheet)];
const armiesOf = ({ state }: Ledger) => [state.armies, state.carriesDamage, state.hasVeterans, state.units];
const placesOf = ({ state }: Ledger) => [state.opened, state.settled];

/** What going back to `then` would change, in the referee's words. */
export function ledgerChanges(now: Ledger, then: Ledger): RestoreChange[] {
  const facts = Object.entries(FACTS)
    .filter(([, tell]) => tell(now) !== tell(then))
    .map(([what, tell]) => ({ what, how: `Goes back to ${tell(then)}. Now: ${tell(now)}.` }));
  const parts = [
    ...(crewOf(now) === crewOf(then) && !isSame(sheetsOf(now), sheetsOf(then))
      ? ['The heroes’ sheets or the ladder']
      : []),
    ...(isSame(armiesOf(now), armiesOf(then)) ? [] : ['The standing armies']),
    ...(isSame(now.state.houseRules ?? {}, then.state.houseRules ?? {}) ? [] : ['The house rules']),
    ...(isSame(placesOf(now), placesOf(then)) ? [] : ['The places that are open or done with']),
  ];
  return [...facts, ...parts.map((what) => ({ what, how: 'Back to how it was then.' }))];
}
