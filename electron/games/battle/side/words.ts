// An order in a few words, for the referee who is to allow it and for the side that waits.
import { unitTag, factionOf } from '#shared/battle/factions';
import { referenceAt } from '#shared/battle/grid';
import type { Battle } from '#shared/battle/model';
import type { SideCommand } from '#shared/battle/side-play';
import { numberedName, unitName } from '#shared/battle/terms';
import { count, isolate } from '#shared/words';
import { unitOf } from '../rules/units';

export function orderWords(battle: Battle, command: SideCommand): string {
  const named = (id: string): string => {
    const unit = unitOf(battle, id);
    return numberedName(unit.number, isolate(unitName(unit)));
  };
  switch (command.do) {
    case 'deploy':
      return `${named(command.unit)} deploys at ${referenceAt(battle.table, command.at)}`;
    case 'move':
      return `${named(command.unit)} to ${referenceAt(battle.table, command.path.at(-1) ?? [0, 0])}`;
    case 'tape-move':
      return `${named(command.unit)} ${command.leaves ? 'leaves the table' : 'moves'}`;
    case 'attack': {
      const target = unitOf(battle, command.target);
      const tag = unitTag(factionOf(battle, target.side), target.number);
      const support = command.support.length > 0 ? `, with ${count(command.support.length, 'supporter')}` : '';
      return `${named(command.primary)} attacks ${isolate(unitName(target))} (${tag})${support}`;
    }
    case 'clear-yellow':
      return 'Clear all yellow tokens';
    case 'clear-red':
      return `${named(command.unit)} clears its red token`;
    case 'pass':
      return 'Pass';
    case 'set-door':
      return command.open ? 'Open a door' : 'Close a door';
  }
}
