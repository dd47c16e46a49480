import type { PartyView } from '#shared/campaign/views';
import type { Session } from '../session/session';
import { newId } from '../storage/layout';

/** With no id it adds a note. A note with no text is removed. */
export function writeNote(session: Session, id: string | null, text: string): void {
  const campaign = session.needCampaign();
  const { saved, ledger } = campaign;
  const at = new Date().toISOString();
  const added =
    id === null ? [{ id: newId(), at, order: ledger.nextOrder(), mission: ledger.party.mission, text }] : [];
  const all = [...saved.notes.map((note) => (note.id === id ? { ...note, text } : note)), ...added];
  const notes = all.filter((note) => note.text.trim() !== '');
  campaign.edit('home', { notes }, { label: notes.length < saved.notes.length ? 'Remove a note' : 'Write a note' });
}

export function writeNextTime(session: Session, nextTime: string): PartyView {
  session.needCampaign().edit('home', { nextTime }, { label: 'Write the note for next time' });
  return session.party;
}
