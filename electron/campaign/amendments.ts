// Renaming, discarding and the plan's progress, as steps of the home screen's history. A game's title is in the game's
// file, a copy or an import may rename a campaign, and the plan has a history of its own, so this one holds a list of
// what was done and not the values themselves.
import type { RefereeEntry } from '#shared/campaign/ledger';
import type { Campaign, GameChanges } from '#shared/campaign/model';
import type { Direction } from '#shared/history';
import { isSame } from '#shared/same';
import type { Session } from '../session/session';
import { exchanged } from './plan/sequel';

type Amendment = Campaign['amendments'][number];

async function writeBack(session: Session, amendment: Amendment, side: 'was' | 'now'): Promise<void> {
  if ('game' in amendment) await session.editGame(amendment.game, amendment[side]);
  else if ('order' in amendment) {
    const campaign = session.needCampaign();
    const progress = exchanged(campaign.saved.ledger.plan, amendment[side === 'was' ? 'now' : 'was'], amendment[side]);
    campaign.edit('plan', { progress }, { label: 'Change the story from the home screen' });
  } else session.editCampaign(() => ({ name: amendment[side] }));
}

/** Lets the home screen undo the entry that has just been added to the plan's, or changed among them. */
export function noteProgress(session: Session, before: RefereeEntry[], label: string): void {
  const campaign = session.needCampaign();
  const now = campaign.saved.ledger.plan.find((entry) => !before.includes(entry));
  if (!now) return;
  const was = before.find(({ order }) => order === now.order) ?? null;
  campaign.edit('home', { amendments: [...campaign.saved.amendments, { order: now.order, was, now }] }, { label });
}

async function amend(session: Session, amendment: Amendment, label: string): Promise<void> {
  if (isSame(amendment.was, amendment.now)) return;
  const campaign = session.needCampaign();
  campaign.edit('home', { amendments: [...campaign.saved.amendments, amendment] }, { label });
  await writeBack(session, amendment, 'now');
}

export const renameCampaign = (session: Session, name: string): Promise<void> =>
  amend(session, { was: session.needCampaign().saved.name, now: name }, 'Rename the campaign');

/** The label names no game, since a prepared one's title is a secret. */
export async function amendGame(session: Session, game: string, now: GameChanges): Promise<void> {
  const { title, discarded } = (await session.readGame(game)).metadata;
  const was = { ...(now.title !== undefined && { title }), ...(now.discarded !== undefined && { discarded }) };
  const verb = now.discarded === was.discarded ? 'Rename' : now.discarded ? 'Discard' : 'Bring back';
  await amend(session, { game, was, now }, `${verb} a game`);
}

/** The step is taken even if its game can no longer be read, so that it does not bar the way to earlier ones. */
export async function travelAtHome(session: Session, direction: Direction): Promise<void> {
  const { campaign } = session;
  if (!campaign) return;
  const before = campaign.saved.amendments;
  campaign.travel('home', direction);
  const after = campaign.saved.amendments;
  const [undone, redone] = [before[after.length], after[before.length]];
  if (undone) await writeBack(session, undone, 'was');
  if (redone) await writeBack(session, redone, 'now');
}
