import { ATTACK_MS } from '#shared/battle/shots';
import type { BattlePublicView as View, RollShown } from '#shared/battle/views';
import { sceneBeforeResult, waitBetween, WAITS_MS } from '../../board/suspense';

const facesOf = (roll: RollShown | null): string => JSON.stringify(roll?.dice.map(({ face }) => face));

/** The new dice, over whatever was said of them before they fell. */
function rollBeforeResult({ roll: was }: View, { roll }: View): RollShown | null {
  const said = was?.key === roll?.key ? was : null;
  return roll && { ...roll, result: said?.result ?? null, alert: said?.alert ?? null };
}

function aimingHeadline({ action, scene }: View): View['headline'] {
  const partFor = (id: string): View['headline'] =>
    scene.figures.filter((figure) => figure.id === id).map(({ name, side }) => ({ text: name, side }));
  return action?.kind === 'attack' ? [...partFor(action.primary), { text: 'against' }, ...partFor(action.target)] : [];
}

/** What the TV shows while the dice and the shots of a step are in the air, and for how long. Null if there are none. */
export function viewBeforeResult(before: View, now: View): { view: View; ms: number } | null {
  if (now.turn < before.turn) return null;
  const [wait, roll] = [waitBetween(before, now), rollBeforeResult(before, now)];
  if (!wait) {
    const hasLanded = now.roll?.dice.every(({ face }) => face !== null) && facesOf(now.roll) !== facesOf(before.roll);
    return hasLanded ? { view: { ...now, roll }, ms: ATTACK_MS.dice } : null;
  }
  const view = {
    ...before,
    scene: sceneBeforeResult(before.scene, now.scene),
    facts: { ...now.facts, ...before.facts },
    headline: wait === 'attack' ? aimingHeadline(now) : before.headline,
    prompt: null,
    card: before.prompt?.kind === 'card' ? null : before.card,
    action: now.action,
    reason: now.reason,
    roll,
  };
  return { view, ms: WAITS_MS[wait] };
}
