import type { Campaign, GameSummary } from '#shared/campaign/model';
import type { GameParty } from '#shared/campaign/format-1';
import type { Difference } from '#shared/campaign/ledger';
import type { Hero } from '#shared/scuffle/model';
import { crewAsIn, partyDifferences } from './heroes';
import { Ledger } from './ledger';

/**
 * The referee's entries for a campaign whose own file is lost: one that raises the crew before the games' entries, and
 * one after them that makes up for whatever was changed at home. `parties` is how each game left it, oldest first.
 */
export function rebuiltLedger(games: readonly GameSummary[], parties: readonly GameParty[]): Campaign['ledger'] {
  const crew = parties.reduce<Hero[]>(crewAsIn, []);
  const differences = crew.map((hero): Difference => ({ is: 'hero-joined', hero: { ...hero, gumption: hero.max } }));
  const raised = { party: [{ order: 0, differences }], armies: [], plan: [], leftOut: [], highest: 0 };
  const ledger = new Ledger({ ledger: raised }, games);
  const { heat, ladder } = parties.at(-1) ?? ledger.party;
  const balance = partyDifferences(ledger.party, { crew, heat, ladder });
  const name = games[0]?.mission ?? '';
  const order = ledger.nextOrder();
  return { ...raised, party: [...raised.party, { order, differences: [...balance, { is: 'mission-named', name }] }] };
}
