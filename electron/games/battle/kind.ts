import { endingOf } from '#shared/armies/ending';
import { battleCommand, type BattleCommand } from '#shared/battle/commands';
import { battleEvent, type BattleEvent } from '#shared/battle/events';
import { factionsOf, withSideNames } from '#shared/battle/factions';
import { flagsOfScenario } from '#shared/battle/flags';
import { battle as battleState, type Battle } from '#shared/battle/model';
import { describeResult } from '#shared/battle/result';
import type { BattlePublicView, BattleView } from '#shared/battle/views';
import type { Standing } from '#shared/campaign/model';
import { isolate } from '#shared/words';
import { anySeating, type GameKind } from '../kind';
import { BATTLE_MIGRATIONS } from './migrations';
import { battleReport } from './report';
import { rollsIn } from './saved-rolls';
import { battleAtPlace } from './scenario/at-a-place';
import { whoMayAnswer, whoMayOrder } from './seats';
import { cuesBetween } from './views/cues';
import { planOf } from './views/briefing';
import { followedOf } from './views/followed';
import { framingOf } from './views/framing';
import { sharedOf } from './views/shared';
import { verdictOn } from './rules/alternatives';
import { battleRules } from './rules/rules';
import { tallyOf } from './rules/tally';
import { logLine } from './views/log';
import { consoleView } from './views/console';
import type { KnownBattle } from './views/history';
import { knownBattle } from './views/known';
import { keepingLateSecrets, withoutLateSecrets } from './views/late-secrets';
import { secretUnits } from './views/secrets';
import { tvTurnOf } from './views/tv-turn';
import { tvView } from './views/tv';

function summary(battle: Battle): Standing {
  const { rules, result, turn, side, phase } = battle;
  const factions = factionsOf(battle);
  if (!result) {
    const stage = phase === 'set-up' ? 'being set up' : 'ready to dice off';
    return {
      text: `${isolate(rules.name)} · ${turn > 0 ? `turn ${turn} · ${factions[side].name} to play` : stage}`,
      result: null,
    };
  }
  const winner = result.outcome === 'draw' ? null : result.outcome;
  const identity = winner && rules.sides[winner].identity;
  return {
    text: `${isolate(rules.name)} · ${describeResult(result, factions)}`,
    result: { label: winner ? `${factions[winner].name} won` : 'Drawn', side: winner, ...(identity && { identity }) },
  };
}

export const battleKind: GameKind<Battle, BattleCommand, BattleEvent, BattleView, BattlePublicView, KnownBattle> = {
  name: 'battle',
  rules: battleRules,
  schemas: { state: battleState, command: battleCommand, event: battleEvent },
  rollsIn,
  narrate: logLine,
  verdict: verdictOn,
  view: (game, viewer, step) => withoutLateSecrets(game.state, knownBattle(game, viewer, step)),
  conceal: ({ timeline }, viewer, step) => [
    ...secretUnits.concealedUpTo(step, viewer, timeline),
    ...keepingLateSecrets(viewer, timeline.stateAt(step), timeline.state),
  ],
  consoleView,
  tvView,
  migrations: BATTLE_MIGRATIONS,
  campaign: {
    ending: (battle) => battle.result && endingOf(tallyOf(battle)),
    // A fork is only a trial, so its flags do not reach the campaign.
    differences: ({ entry }, { isCopy }) => (isCopy ? [] : entry.events.filter((event) => event.is === 'flag-set')),
  },
  prepared: { start: battleAtPlace, flags: flagsOfScenario },
  ahead: async () => (await import('./scenario/ahead')).battleAhead,
  whoMayOrder,
  whoMayAnswer,
  seating: async () => anySeating((await import('./side/seating')).battleSeating),
  report: battleReport,
  thumbnail: ({ scene }) => ({ scene }),
  result: ({ title, result, sides, scene: { factions } }) =>
    result && { kind: 'result', title, battle: result, sides, factions },
  framing: framingOf,
  cues: cuesBetween,
  teaching: ({ scene: { house } }) => ({ ...(house && { house }) }),
  plan: planOf,
  briefing: (_, battle) => withSideNames(battle.rules.briefing, factionsOf(battle)),
  share: sharedOf,
  follow: followedOf,
  tvTurn: tvTurnOf,
  standing: (battle) => ({ ...summary(battle), tally: tallyOf(battle) }),
};
