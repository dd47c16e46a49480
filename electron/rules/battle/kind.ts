import { battleCommand, type BattleCommand } from '#shared/battle/commands';
import { battleEvent, type BattleEvent } from '#shared/battle/events';
import { battle as battleState, type Battle } from '#shared/battle/model';
import { SIDE_NAMES } from '#shared/battle/terms';
import type { BattleView } from '#shared/battle/views';
import type { Standing } from '#shared/campaign/model';
import { isolate } from '#shared/words';
import type { GameKind } from '../playable';
import { verdictOn } from './alternatives';
import { battleRules } from './rules';
import { tallyOf } from './tally';
import { logLine } from './views/log';
import { refereeView } from './views/referee';
import { publicResult } from './views/seen';
import { tableView } from './views/table';

function summary({ scenario, result, turn, side, phase }: Battle): Standing {
  if (!result) {
    const stage = phase === 'set-up' ? 'being set up' : 'ready to dice off';
    return {
      text: `${isolate(scenario.name)} · ${turn > 0 ? `turn ${turn} · ${SIDE_NAMES[side]} to play` : stage}`,
      result: null,
    };
  }
  const winner = result.outcome === 'draw' ? null : result.outcome;
  return {
    text: `${isolate(scenario.name)} · ${result.reason}`,
    result: { label: winner ? `${SIDE_NAMES[winner]} won` : 'Drawn', side: winner },
  };
}

export const battleKind: GameKind<'battle', Battle, BattleCommand, BattleEvent, BattleView> = {
  name: 'battle',
  rules: battleRules,
  schemas: { state: battleState, command: battleCommand, event: battleEvent },
  narrate: logLine,
  verdict: verdictOn,
  refereeView,
  tableView,
  standing: (battle) => ({ ...summary({ ...battle, result: publicResult(battle) }), tally: tallyOf(battle) }),
};
