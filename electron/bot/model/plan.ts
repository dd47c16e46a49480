import type { Spot } from '../navigation/spot';
import type { SimUnit } from './sim-unit';

/** An action that is being thought about. `score` is how much better than passing `quick` finds it. */
export type Plan = { score: number } & (
  | { kind: 'attack'; unit: SimUnit; target: SimUnit; support: SimUnit[] }
  | { kind: 'move' | 'leave'; unit: SimUnit; to: Spot }
  | { kind: 'turn'; unit: SimUnit; degrees: number }
  | { kind: 'clear-red'; unit: SimUnit }
  | { kind: 'clear-yellow' | 'pass' }
);

export type PlanOf<Kind extends Plan['kind']> = Plan & { kind: Kind };

export const PASS: Plan = { score: 0, kind: 'pass' };

export function bestOf(plans: readonly Plan[]): Plan | null {
  let best = null;
  for (const plan of plans) if (!best || plan.score > best.score) best = plan;
  return best;
}
