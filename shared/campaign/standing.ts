import { capitalise, isolate } from '../words';
import type { Standing } from './model';

/** How a game stands, to go under its title. It begins with the scenario's name, unless the title has said that. */
export function standingUnder({ title, standing: { text } }: { title: string; standing: Standing }): string {
  const repeated = `${isolate(title)} · `;
  return text.startsWith(repeated) ? capitalise(text.slice(repeated.length)) : text;
}
