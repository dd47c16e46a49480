// What a side may do by itself. Everything else is the referee's.
import type { BattleCommand } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { SIDES, type Side } from '#shared/battle/terms';
import { nextPlacing } from '#shared/battle/terrain/placing';
import { isRefereeCommand } from './rules/rules';
import { findUnit } from './rules/units';

function duringSetUp(battle: Battle, command: BattleCommand): Side | undefined {
  switch (command.do) {
    case 'add-unit':
    case 'take-ready-force':
    case 'field-unit':
    case 'field-army':
    case 'say-ready':
      return command.side;
    case 'deploy':
    case 'remove-unit':
      return findUnit(battle, command.unit)?.side;
    case 'set-table':
      return nextPlacing(battle)?.side;
    default:
      return undefined;
  }
}

export function whoMayOrder(battle: Battle, command: BattleCommand): readonly Side[] {
  if (battle.phase === 'set-up') return SIDES.filter((side) => side === duringSetUp(battle, command));
  if (battle.phase === 'dice-off') return command.do === 'dice-off' ? SIDES : [];
  const isOwnDoor = command.do === 'set-door' && !battle.table.walls.find(({ id }) => id === command.wall)?.locked;
  return isOwnDoor || !isRefereeCommand(command) ? [battle.side] : [];
}

export const whoMayAnswer = (battle: Battle, command: BattleCommand): readonly Side[] =>
  command.do === 'dice-off' ? SIDES : [battle.side];
