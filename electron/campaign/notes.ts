import type { Campaign } from '#shared/campaign/model';
import { newId } from '../storage/layout';

/** With no id it adds a note. A note with no text is removed. */
export function withNote({ notes, party }: Campaign, id: string | null, text: string): Partial<Campaign> {
  const added = id === null ? [{ id: newId(), at: new Date().toISOString(), mission: party.mission, text }] : [];
  const all = [...notes.map((note) => (note.id === id ? { ...note, text } : note)), ...added];
  return { notes: all.filter((note) => note.text.trim() !== '') };
}
