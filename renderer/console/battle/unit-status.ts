import type { Figure } from '#shared/battle/views';
import { declaredAttack, type BattleGame } from './battle-game';
import type { Toolbox } from './tools/toolbox.svelte';

interface Tag {
  text: string;
  tone: 'go' | 'refuse' | 'plain';
}

export interface UnitStatus {
  tag?: Tag;
  highlight: 'go' | 'plain' | null;
}

const tags = new Map<string, Tag>();

/** The same words give the same object, so that a step leaves the rows of a large army alone. */
function tagOf(text: string, tone: Tag['tone']): Tag {
  const tag = tags.get(text + tone) ?? { text, tone };
  tags.set(text + tone, tag);
  return tag;
}

const WHY_NOT: Partial<Record<string, string>> = { 'no-sight': 'No sight', 'out-of-range': 'Too far' };

/** A unit's part in what is going on, for its row or its card. */
export function statusOf(
  game: BattleGame,
  { move, select }: Toolbox,
  { id, crippled, peril, seenAs }: Figure,
): UnitStatus {
  const attack = declaredAttack(game);
  const go = (text: string): UnitStatus => ({ tag: tagOf(text, 'go'), highlight: 'go' });
  if (id === move.lifted) return go('Moving');
  if (select.nearby.includes(id)) return go('Nearby');
  if (id === attack?.primary) return go('Primary');
  if (attack?.support.includes(id)) return go('Support');
  if (id === attack?.target) return { tag: tagOf('Target', 'plain'), highlight: 'plain' };
  const needs = peril && (peril.needs ? `Needs ${peril.needs}+` : 'Doomed');
  const refusal = game.shown.view.attack?.joiners[id]?.[0];
  const text = WHY_NOT[refusal?.code ?? ''] ?? needs ?? (crippled ? 'Crippled' : null);
  const picked = id === select.selected || (!move.lifted && id === select.hovered);
  // In a double-blind battle, the enemy has a number of its own for it.
  if (!text && seenAs) return { tag: tagOf(`Seen as ${seenAs}`, 'plain'), highlight: picked ? 'plain' : null };
  return { tag: text ? tagOf(text, 'refuse') : undefined, highlight: picked ? 'plain' : null };
}
