import type { Standing } from '#shared/campaign/model';
import { scuffleCommand, type ScuffleCommand } from '#shared/scuffle/commands';
import { scuffleEvent, type ScuffleEvent } from '#shared/scuffle/events';
import { scuffle as scuffleState, type Scuffle } from '#shared/scuffle/model';
import type { ScuffleView } from '#shared/scuffle/views';
import { count } from '#shared/words';
import type { GameKind } from '../playable';
import { nameOf } from './cast';
import { scuffleRules } from './rules';
import { logLine } from './views/log';
import { refereeView } from './views/referee';
import { tableView } from './views/table';

function standing(scuffle: Scuffle): Standing {
  const { mode, round, heat, ending, waiting } = scuffle;
  if (mode === 'checks') return { text: `Single checks · Heat ${heat}`, isChecks: true, result: null };
  if (ending !== null)
    return { text: `Scuffle · ${count(round, 'round')} · Heat ${heat}`, result: { label: ending, side: null } };
  const stage = waiting[0] ? `round ${round} · ${nameOf(scuffle, waiting[0])} is up` : `ready for round ${round + 1}`;
  return { text: `Scuffle · ${stage}`, result: null };
}

export const scuffleKind: GameKind<'scuffle', Scuffle, ScuffleCommand, ScuffleEvent, ScuffleView> = {
  name: 'scuffle',
  rules: scuffleRules,
  schemas: { state: scuffleState, command: scuffleCommand, event: scuffleEvent },
  narrate: logLine,
  verdict: (scuffle, command) => ({ refusals: scuffleRules.check(scuffle, command), alternative: null }),
  refereeView,
  tableView,
  standing,
};
