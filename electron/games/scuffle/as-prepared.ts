import type { PreparedScene, Scuffle } from '#shared/scuffle/model';

/** A scuffle or a scene as it began, to be played again. Null for single checks and the example. */
export function asPrepared(start: Scuffle, title: string): PreparedScene | null {
  if (!start.carries || start.mode === 'checks') return null;
  const { mode, note, backdrop, board, opponents, threats, goals, characters, map, markers } = start;
  return { mode, title, note, backdrop, board, opponents, threats, goals, characters, map, markers };
}
