// A step arrives whole, but is shown in order: the dice land, the shot flies, and only then does the result appear.
import { ATTACK_MS } from '#shared/battle/shots';
import { damageOf } from '#shared/battle/terms';
import { figureIn, type ActionShown, type Figure, type Scene } from '#shared/battle/views';

export interface Step {
  scene: Scene;
  action: ActionShown | null;
}

/** What the result waits for: an attack's dice and shots, or the dice of a recovery that fails. */
export const WAITS_MS = { attack: ATTACK_MS.dice + ATTACK_MS.shot, kill: ATTACK_MS.dice };

export type Wait = keyof typeof WAITS_MS;

/** Whether an attack has just been rolled. An undo can also make an attack the latest action, but adds no damage. */
function isStruck(before: Step, { scene, action }: Step): boolean {
  if (action?.kind !== 'attack' || action.damage === null || action.key === before.action?.key) return false;
  const [was, is] = [figureIn(before, action.target), figureIn({ scene }, action.target)];
  if (was?.status !== 'on-table' || !is) return false;
  const wasAiming = before.action?.kind === 'attack' && before.action.damage === null;
  return damageOf(is) > damageOf(was) || is.status === 'destroyed' || (action.damage === 0 && wasAiming);
}

export function waitBetween(before: Step, now: Step): Wait | null {
  // A unit that is hidden may renumber the rest, and must go at once.
  if (now.scene.figures.length < before.scene.figures.length) return null;
  if (isStruck(before, now)) return 'attack';
  const isLost = ({ id, peril, status }: Figure): boolean =>
    peril !== null && status === 'on-table' && figureIn(now, id)?.status === 'destroyed';
  return before.scene.figures.some(isLost) ? 'kill' : null;
}

/** The scene with its units as they were. It holds nothing that the latest scene lacks, so no secret lingers. */
export function sceneBeforeResult(before: Scene, now: Scene): Scene {
  const figures = now.figures.map((figure) => {
    const { temporary, permanent, yellow, red, status, crippled, peril } =
      figureIn({ scene: before }, figure.id) ?? figure;
    return { ...figure, temporary, permanent, yellow, red, status, crippled, peril };
  });
  const old = new Set(before.scars?.map(({ at }) => at.join()));
  return { ...now, figures, scars: now.scars?.filter(({ at }) => old.has(at.join())) };
}
