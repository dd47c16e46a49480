import { factionOf, factionsOf, playersNamed } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { describeRule } from '#shared/battle/rule-words';
import { SIDES, type Side } from '#shared/battle/terms';
import type { ReportBody } from '#shared/campaign/journal';
import type { LogLine } from '#shared/game/views';
import { isolate, sentence } from '#shared/words';
import type { BattleMoment, KnownBattle } from './views/history';
import { scarredScene } from './views/scars';
import { sceneOf } from './views/scene';
import { recount } from './views/sentences';
import { turningPointsOf } from './views/turning-points';

const FATES = { 'on-table': 'On the table', destroyed: 'Destroyed', exited: 'Left the table', reserve: 'In reserve' };

function boardsOf(moments: readonly BattleMoment[], now: Battle): ReportBody['boards'] {
  const opening = [moments[0]?.before, ...moments.map(({ after }) => after)].find(
    (battle) => battle && battle.turn > 0,
  );
  return [
    ...(opening && opening.turn < now.turn ? [{ caption: 'The start', scene: sceneOf(opening) }] : []),
    { caption: now.result ? 'The end' : 'As it stands', scene: scarredScene(now, moments.toReversed()) },
  ];
}

/** A card that brought nothing. */
const isIdleDraw = ({ entry: { command, events }, before }: BattleMoment): boolean =>
  command.do === 'draw' && recount(before, events, ({ is }) => is !== 'card-drawn' && is !== 'deck-reshuffled') === '';

function rulesOf(battle: Battle): ReportBody['tables'] {
  const rows = (battle.specialRules ?? []).map((rule) => [isolate(rule.name), sentence(describeRule(battle, rule))]);
  return rows.length > 0 ? [{ caption: 'Scenario rules', head: ['Rule', 'What it does'], rows }] : [];
}

/** A tape-measure battle has no boards. */
export function battleReport(known: KnownBattle, log: LogLine[]): ReportBody {
  const { state: battle } = known;
  const { figures } = sceneOf(battle);
  const moments = [...known.back()].reverse();
  const idle = new Set(moments.filter(isIdleDraw).map(({ step }) => step));
  const forceOf = (side: Side): ReportBody['tables'][number] => ({
    caption: [factionOf(battle, side).name, playersNamed(battle.players[side])].filter(Boolean).join(' · '),
    head: ['Unit', 'Permanent', 'Temporary', 'Fate'],
    rows: figures
      .filter((figure) => figure.side === side)
      .map(({ number, name, permanent, temporary, status, hidden, veteran }) => [
        (hidden ? name : `${number}. ${isolate(name)}`) + (veteran ? ' (veteran)' : ''),
        `${permanent}`,
        `${temporary}`,
        hidden && status === 'on-table' ? 'Hidden' : FATES[status],
      ]),
  });
  return {
    factions: factionsOf(battle),
    boards: battle.tape ? [] : boardsOf(moments, battle),
    turningPoints: turningPointsOf(moments, battle),
    backdrop: null,
    faces: [],
    tables: [...SIDES.map(forceOf), ...rulesOf(battle)],
    notes: [battle.notes ?? '', ...(battle.pins ?? []).map(({ text }) => text)],
    log: log.filter(({ step, override }) => override || !idle.has(step)),
  };
}
