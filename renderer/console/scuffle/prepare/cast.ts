import type { CommandOf } from '#shared/scuffle/commands';
import { groupsOf } from '#shared/scuffle/groups';
import type { PreparedScene } from '#shared/scuffle/model';
import { isolate } from '#shared/words';

export type Adding = CommandOf<'add-threat' | 'add-goal' | 'add-character'>;

/** The names of everyone and everything in a prepared scuffle or scene. A group has one. */
export const castOf = ({ opponents, characters, goals, threats }: PreparedScene): string[] =>
  [...groupsOf(opponents), ...characters, ...goals, ...threats].map(({ name }) => isolate(name));

export function added({ characters, goals, threats }: PreparedScene, adding: Adding): Partial<PreparedScene> {
  if (adding.do === 'add-goal') return { goals: [...goals, adding.goal] };
  if (adding.do === 'add-threat') return { threats: [...threats, adding.threat] };
  return { characters: [...characters, adding.character] };
}
