import type { ScufflePlay } from '#shared/campaign/views';
import { checkBy } from '#shared/scuffle/checks';
import type { OpenGame } from '../game/open-game.svelte';

export type ScuffleGame = OpenGame<ScufflePlay>;

/** An id for a new hero, opponent, threat or tag. Being random, it says nothing of how many there are. */
export const freshId = (): string => crypto.randomUUID().slice(0, 13);

export const freshIds = (count: number): string[] => Array.from({ length: count }, freshId);

/** Takes a threat, a goal or opponents off the scene. A turn that involved one goes on without it, and keeps its dice. */
export async function dismiss(game: ScuffleGame, ...members: string[]): Promise<void> {
  const [who] = members;
  if (who === undefined) return;
  const { plan } = game.now.view;
  const begun = plan && (plan.command.response !== null || plan.command.steps.length > 0 || plan.faces.some(Boolean));
  if (begun && members.some((id) => id === plan.command.facing?.id))
    await game.submit({ ...plan.command, facing: null });
  if (plan?.command.goal === who) await game.submit({ ...plan.command, goal: null });
  await game.submit(members.length > 1 ? { do: 'remove-group', members } : { do: 'remove', who });
}

/** In a scene with no check under way, it calls for one. */
export function passCheckTo(game: ScuffleGame, hero: string): void {
  const { scuffle, plan } = game.now.view;
  const command = plan?.command;
  if (!command) void game.submit(checkBy(scuffle, hero));
  else if (command.hero !== hero) void game.submit({ ...command, hero, steps: [], modifier: 0, edits: {} });
}
