import { text } from '#shared/schemas';

/** Several of the referee's notes as one, cut to the length that a game can save. */
export const joinedNotes = (...notes: string[]): string =>
  notes
    .filter((note) => note.trim() !== '')
    .join('\n')
    .slice(0, text.maxLength ?? undefined);
