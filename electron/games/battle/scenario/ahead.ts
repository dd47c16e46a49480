// A battle that is prepared for later: under the flags of the night that it is played, and for another club.
import { z } from 'zod';
import { newBattle, type NewBattle } from '#shared/battle/choices';
import type { BattleCommand } from '#shared/battle/commands';
import type { BattleEvent } from '#shared/battle/events';
import { flagsOfScenario } from '#shared/battle/flags';
import { scenario, type Battle, type Scenario } from '#shared/battle/model';
import { forEachSide } from '#shared/battle/terms';
import { hasFlag } from '#shared/flags';
import { messageOf } from '#shared/result';
import { isSame } from '#shared/same';
import { flag } from '#shared/schemas';
import { count } from '#shared/words';
import type { PreparedAhead, PlaceContext } from '../../kind';
import { hasBegun, setUpAgain } from './set-up-again';
import { battleOn } from './start';

const recipe = z.object({
  /** With every part, and its proviso. */
  scenario,
  choices: newBattle.pick({ ready: true, bare: true }),
  /** Those that it reads, and that were set for it. */
  flags: z.array(flag),
  /** Those that the referee changed for this battle alone. They stay as they are. */
  fixed: z.array(flag),
});

type Recipe = z.infer<typeof recipe>;

/** Undefined if the scenario reads no flag. `usual` are the campaign's. */
export function recipeFor(
  whole: Scenario,
  { ready, bare }: NewBattle,
  flags: readonly string[],
  usual: readonly string[],
): Recipe | undefined {
  const { reads } = flagsOfScenario(whole);
  if (reads.length === 0) return undefined;
  return {
    scenario: whole,
    choices: { ready, bare },
    flags: reads.filter((each) => hasFlag(flags, each)),
    fixed: reads.filter((each) => hasFlag(flags, each) !== hasFlag(usual, each)),
  };
}

const under = (made: Recipe, flags: readonly string[]): Recipe => ({
  ...made,
  flags: flagsOfScenario(made.scenario).reads.filter((each) =>
    hasFlag(hasFlag(made.fixed, each) ? made.flags : flags, each),
  ),
});

/** The new start, or why the scenario cannot be played under the recipe's flags. */
function startOf(made: Recipe, { tape, options, players }: Battle): Battle | string {
  try {
    return battleOn(made.scenario, { ...made.choices, tape, options, players }, made.flags);
  } catch (error) {
    return messageOf(error);
  }
}

/** A step with the standing units as they were raised. Null for one that concerns only this club. */
function forAnotherClub(command: BattleCommand, fit: PlaceContext['fit']): BattleCommand | null {
  if (command.do === 'field-army') return { ...command, army: fit[command.side] };
  if (command.do !== 'field-unit') return command.do === 'name-player' ? null : command;
  const raised = fit[command.side].find(({ veteran }) => veteran.id === command.veteran.id);
  return raised ? { ...command, ...raised } : null;
}

const CHANGED = 'The flags have changed since this battle was prepared';

export const battleAhead: PreparedAhead<Battle, BattleCommand, BattleEvent> = {
  atTable(game, saved, flags) {
    const made = recipe.safeParse(saved).data;
    const today = made && under(made, flags);
    if (!today || isSame(today.flags, made.flags)) return null;
    if (hasBegun(game)) return { notice: `${CHANGED}. Play in it has begun, so it stays as it was.` };
    const start = startOf(today, game.timeline.start);
    if (typeof start === 'string') return { notice: `${CHANGED}, but it stays as it was. ${start}` };
    const { record, leftOut } = setUpAgain(game, start);
    const lost = leftOut > 0 ? ` That leaves out ${count(leftOut, 'step')} of your set-up.` : '';
    return { record, notice: `${CHANGED}, and it now follows them.${lost}` };
  },

  unplayed(game, saved, fit) {
    const made = recipe.safeParse(saved).data;
    const asItWas = { ...game.timeline.start, players: forEachSide(() => '') };
    const atFirst = made && under(made, []);
    const start = atFirst && startOf(atFirst, asItWas);
    const isRemade = typeof start === 'object';
    const { record } = setUpAgain(game, isRemade ? start : asItWas, (command) => forAnotherClub(command, fit));
    return { record, recipe: isRemade ? atFirst : made };
  },
};
