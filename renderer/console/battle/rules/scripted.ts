import type { Battle, SpecialRule } from '#shared/battle/model';
import type { BattleGame } from '../battle-game';

export const isScripted = ({ specialRules, areas, units }: Battle): boolean =>
  Boolean(specialRules?.length || areas?.length) || units.some(({ status }) => status === 'reserve');

/** Whether play is waiting for a scenario rule. */
export const isResolvingRule = ({ past, now }: BattleGame): boolean =>
  !past && now.play.pending?.command.do === 'resolve-rule';

/** Pressing the button counts as "Allow anyway" for a rule that is spent, or has a trigger of its own. */
export const fire = (game: BattleGame, { id }: SpecialRule): Promise<boolean> =>
  game.submit({ do: 'fire-rule', rule: id }, [`bad-choice:${id}`]);
