import { count } from '#shared/words';
import { rebuiltLedger } from '../../campaign/rebuild';
import { blankCampaign, readCampaign, saveCampaign, type SavedCampaign } from '../campaigns';
import type { Fault } from '../fault';
import { listGames, readGame } from '../games';
import { CAMPAIGN_NAME } from '../points/point';
import type { RestorePoints } from '../points/restore-points';
import { copyAside } from '../set-aside';
import type { Store } from '../store';
import { newestCopy, putBack } from './copies';
import { isRepairable, type Diagnosis } from './diagnosis';

/** All that a campaign's games tell of it. */
async function rebuilt(store: Store, id: string): Promise<SavedCampaign> {
  const { games } = await listGames(store, id);
  const blank = blankCampaign('Recovered campaign');
  const parties = [];
  for (const summary of games.toReversed()) {
    const game = await readGame(store, id, summary.id);
    const party = game.ok && game.value.loaded.kind.campaign?.party?.(game.value.loaded.game.state);
    if (party) parties.push(party);
  }
  const createdAt = games.map((game) => game.createdAt).sort()[0] ?? blank.createdAt;
  return { ...blank, id, createdAt, ledger: rebuiltLedger(games, parties) };
}

/** `inUse` is the campaign as the app holds it, if its file went bad while it was open. */
export async function examineCampaign(points: RestorePoints, fault: Fault, inUse?: SavedCampaign): Promise<Diagnosis> {
  const { store, owner: id } = points;
  const copy = await newestCopy(points, CAMPAIGN_NAME, (from) => readCampaign(store, id, from));
  const name = (inUse ?? copy?.value)?.name;
  const subject = name === undefined ? 'A campaign’s own file' : `The file of the campaign “${name}”`;
  const offer = (label: string, outcome: string, apply: () => Promise<string | null>): Diagnosis => ({
    fault,
    subject,
    remedies: [{ label, outcome, apply }],
  });
  const replaceWith = async (campaign: SavedCampaign) => {
    const kept = await copyAside(store.root, fault.path);
    saveCampaign(store, campaign);
    return kept;
  };
  if (!isRepairable(fault)) return { fault, subject, remedies: [] };
  if (inUse)
    return offer('Save it again', 'The campaign is open, so all that this file held is saved again.', () =>
      replaceWith(inUse),
    );
  if (copy) {
    const outcome = `The copy is from ${copy.source}. Later edits to the crew, notes and armies are missing. The games are not affected.`;
    return offer('Use the good copy', outcome, () => putBack(store, fault.path, copy.path));
  }
  const { games } = await listGames(store, id);
  const outcome = `There is no good copy. The journal, crew, mission and Heat come from its ${count(games.length, 'game')}. Its name, notes, plan, prepared scuffles and standing armies are missing.`;
  return offer('Rebuild it from the games', outcome, async () => replaceWith(await rebuilt(store, id)));
}
