// Renaming and discarding, as steps of the home screen's history. A game's title is in the game's file, and a copy or
// an import may rename a campaign, so the history holds a list of what was done and not the values themselves.
import type { Campaign, GameChanges } from '#shared/campaign/model';
import { isSame } from '#shared/difference';
import type { Direction } from '#shared/history';
import type { Session } from '../session/session';

type Amendment = Campaign['amendments'][number];

async function carryOut(session: Session, amendment: Amendment, side: 'was' | 'now'): Promise<void> {
  if ('game' in amendment) await session.editGame(amendment.game, amendment[side]);
  else session.editCampaign(() => ({ name: amendment[side] }));
}

async function amend(session: Session, amendment: Amendment, label: string): Promise<void> {
  if (isSame(amendment.was, amendment.now)) return;
  const campaign = session.needCampaign();
  campaign.edit('home', { amendments: [...campaign.saved.amendments, amendment] }, { label });
  await carryOut(session, amendment, 'now');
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
  if (undone) await carryOut(session, undone, 'was');
  if (redone) await carryOut(session, redone, 'now');
}
