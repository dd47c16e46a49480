import type { ScufflePlay } from '#shared/campaign/views';
import type { OpenGame } from '../game/open-game.svelte';

export type ScuffleGame = OpenGame<ScufflePlay>;

/** An id for a new hero, opponent, threat or tag. Being random, it says nothing of how many there are. */
export const freshId = (): string => crypto.randomUUID().slice(0, 13);

/** Takes an opponent or a threat off the scene. A turn that faced it goes on, with its dice, facing nothing. */
export async function dismiss(game: ScuffleGame, who: string): Promise<void> {
  const { plan } = game.now.view;
  const begun = plan && (plan.command.response !== null || plan.command.steps.length > 0 || plan.faces.some(Boolean));
  if (begun && plan.command.facing?.id === who) await game.submit({ ...plan.command, facing: null });
  await game.submit({ do: 'remove', who });
}

export function passCheckTo(game: ScuffleGame, hero: string): void {
  const command = game.now.view.plan?.command;
  if (command && command.hero !== hero) void game.submit({ ...command, hero, steps: [], modifier: 0, edits: {} });
}
