import type { Likeness } from '#shared/campaign/journal';
import type { AnyPlayable } from '../rules/kinds';

/** It is taken from the TV's own view, so it can be shown to anyone. */
export function likenessOf(playable: AnyPlayable): Likeness {
  const view = playable.table('');
  if (view.kind === 'battle') return { scene: view.scene };
  const star = view.kind === 'scuffle' ? (view.opponents[0] ?? view.heroes[0]) : undefined;
  return star ? { portrait: star.portrait } : null;
}
