import type { BattleCommand } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { run } from '../../../engine/run';
import { battleRules } from './rules';

/** The battle after a command that asks nothing. The command is not checked. */
export const afterCommand = (battle: Battle, command: BattleCommand): Battle =>
  run(battleRules, battle, command, () => ({})).state;
