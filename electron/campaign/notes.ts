// The referee's notes. Each is saved as it is typed, and one `visit` to its field makes one step to undo.
import type { Request } from '#shared/api/requests';
import { isBlank } from '#shared/campaign/journal';
import type { PartyView } from '#shared/campaign/views';
import type { Session } from '../session/session';
import { newId } from '../storage/layout';

const labelFor = (text: string, what: string): string => `${isBlank(text) ? 'Remove' : 'Write'} ${what}`;

/** A note that is emptied keeps its date until another is written, since the referee may be about to type on. */
export function writeNote(session: Session, { id, text, visit }: Request<'journal.note'>): PartyView {
  const campaign = session.needCampaign();
  const { saved, ledger } = campaign;
  const kept = saved.notes.filter((note) => note.id === id || !isBlank(note.text));
  const added = { id: id ?? newId(), at: new Date().toISOString(), mission: ledger.party.mission, text };
  const notes = kept.some((note) => note.id === id)
    ? kept.map((note) => (note.id === id ? { ...note, text } : note))
    : [...kept, { ...added, order: ledger.nextOrder() }];
  campaign.edit('home', { notes }, { label: labelFor(text, 'a note'), merge: visit });
  return campaign.party;
}

export function writeNextTime(session: Session, { text, visit }: Request<'journal.next-time'>): PartyView {
  const label = labelFor(text, 'the note for next time');
  session.needCampaign().edit('home', { nextTime: text }, { label, merge: visit });
  return session.party;
}

export function writeGameNote(session: Session, { id, text, visit }: Request<'journal.game-note'>): PartyView {
  const { campaign } = session;
  if (!campaign?.ledger.games.has(id)) throw new Error('That game is no longer in the campaign.');
  const gameNotes = { ...campaign.saved.gameNotes, [id]: text };
  campaign.edit('home', { gameNotes }, { label: labelFor(text, 'a game’s note'), merge: visit });
  return campaign.party;
}
