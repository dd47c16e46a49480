// What a hero may do by themselves. The difficulty and the outcome are the referee's.
import type { Ask } from '#shared/game/asks';
import type { Pending } from '#shared/game/record';
import { isSame } from '#shared/same';
import type { Resolve, ScuffleCommand } from '#shared/scuffle/commands';
import type { Scuffle } from '#shared/scuffle/model';
import { telling } from '#shared/scuffle/stories';
import type { TurnPlan } from '#shared/scuffle/views';
import { planOf } from './views/plan';

/** The turn with each of the Snags or Benefits on offer taken. */
export const offeredTurns = ({ command, rolled }: TurnPlan): Resolve[] =>
  rolled?.outcome.offer?.map((text) => ({ ...command, edits: { ...rolled.edits, ...telling(text, rolled) } })) ?? [];

/** A hero may change their own turn in two ways: its response, until a die has fallen, and by taking what is on offer. */
export function whoMayOrder(
  scuffle: Scuffle,
  command: ScuffleCommand,
  underWay: Pending<ScuffleCommand> | null = null,
): string[] {
  const plan = planOf({ state: scuffle, underWay });
  if (!plan || command.do !== 'resolve') return [];
  const responded = plan.faces.some(Boolean) ? [] : [{ ...plan.command, response: command.response }];
  return [...responded, ...offeredTurns(plan)].some((turn) => isSame(turn, command)) ? [command.hero] : [];
}

/** A hero rolls their own dice. */
export function whoMayAnswer(_: Scuffle, command: ScuffleCommand, ask: Ask): string[] {
  if (ask.kind !== 'roll') return [];
  if (command.do === 'resolve') return [command.hero];
  const [owner, ...others] = new Set(ask.dice.map(({ who }) => who));
  return owner !== undefined && others.length === 0 ? [owner] : [];
}
