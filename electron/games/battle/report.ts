import { factionOf, factionsOf, playersNamed } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { describeRule } from '#shared/battle/rule-words';
import { SIDES, type Side } from '#shared/battle/terms';
import type { ReportBody } from '#shared/campaign/journal';
import type { LogLine } from '#shared/game/views';
import { isolate, sentence } from '#shared/words';
import type { KnownBattle } from './views/history';
import { scarredScene } from './views/scars';
import { sceneOf } from './views/scene';

const MOST_BOARDS = 6;
const FATES = { 'on-table': 'On the table', destroyed: 'Destroyed', exited: 'Left the table', reserve: 'In reserve' };

/** The first turn, the end, and turns evenly spread between them. */
function boardsOf({ back, state }: KnownBattle): ReportBody['boards'] {
  const moments = [...back()].reverse();
  const starts = [moments[0]?.before ?? state, ...moments.map(({ after }) => after)].filter(
    ({ turn }, index, all) => turn > 0 && turn < state.turn && turn !== all[index - 1]?.turn,
  );
  const every = Math.ceil(starts.length / (MOST_BOARDS - 1));
  return [
    ...starts
      .filter((_, index) => index % every === 0)
      .map((battle) => ({
        caption: `Turn ${battle.turn}`,
        scene: scarredScene(battle, moments.filter(({ before }) => before.turn < battle.turn).reverse()),
      })),
    { caption: state.result ? 'The end' : 'As it stands', scene: scarredScene(state, back()) },
  ];
}

function rulesOf(battle: Battle): ReportBody['tables'] {
  const rows = (battle.specialRules ?? []).map((rule) => [isolate(rule.name), sentence(describeRule(battle, rule))]);
  return rows.length > 0 ? [{ caption: 'Scenario rules', head: ['Rule', 'What it does'], rows }] : [];
}

/** A tape-measure battle has no boards. */
export function battleReport(known: KnownBattle, log: LogLine[]): ReportBody {
  const { state: battle } = known;
  const { figures } = sceneOf(battle);
  const forceOf = (side: Side): ReportBody['tables'][number] => ({
    caption: [factionOf(battle, side).name, playersNamed(battle.players[side])].filter(Boolean).join(' · '),
    head: ['Unit', 'Permanent', 'Temporary', 'Fate'],
    rows: figures
      .filter((figure) => figure.side === side)
      .map(({ number, name, permanent, temporary, status, hidden }) => [
        hidden ? name : `${number}. ${isolate(name)}`,
        `${permanent}`,
        `${temporary}`,
        hidden && status === 'on-table' ? 'Hidden' : FATES[status],
      ]),
  });
  return {
    factions: factionsOf(battle),
    boards: battle.tape ? [] : boardsOf(known),
    backdrop: null,
    faces: [],
    tables: [...SIDES.map(forceOf), ...rulesOf(battle)],
    notes: [battle.notes ?? '', ...(battle.pins ?? []).map(({ text }) => text)],
    log,
  };
}
