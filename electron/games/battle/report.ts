import type { Battle } from '#shared/battle/model';
import { SIDE_NAMES, SIDES, type Side } from '#shared/battle/terms';
import type { ReportBody } from '#shared/campaign/journal';
import type { LogLine } from '#shared/game/views';
import { isolate } from '#shared/words';
import { apply } from './rules/apply';
import { publicBattle } from './rules/hidden';
import type { BattleGame } from './views/history';
import { sceneOf } from './views/scene';
import { concealments } from './views/seen';

const MOST_BOARDS = 6;
const FATES = { 'on-table': 'On the table', destroyed: 'Destroyed', exited: 'Left the table' };

/** The first turn, the end, and turns evenly spread between them. */
function boardsOf({ timeline, state }: BattleGame, told: (battle: Battle) => Battle): ReportBody['boards'] {
  const starts = [timeline.start, ...[...timeline.back()].reverse().map(({ after }) => after)].filter(
    ({ turn }, index, all) => turn > 0 && turn < state.turn && turn !== all[index - 1]?.turn,
  );
  const every = Math.ceil(starts.length / (MOST_BOARDS - 1));
  return [
    ...starts
      .filter((_, index) => index % every === 0)
      .map((battle) => ({ caption: `Turn ${battle.turn}`, scene: sceneOf(told(battle)) })),
    { caption: state.result ? 'The end' : 'As it stands', scene: sceneOf(told(state)) },
  ];
}

const playersLog = (log: readonly LogLine[]): ReportBody['log'] =>
  log.flatMap(({ turn, by, override, text, discreet = text }) =>
    discreet ? { turn, by, override, text: discreet } : [],
  );

/** With `secrets` it tells everything; without, only what the players saw. A tape-measure battle has no boards. */
export function battleReport(game: BattleGame, log: LogLine[], secrets: boolean): ReportBody {
  const told = (battle: Battle): Battle =>
    secrets ? battle : publicBattle(concealments(battle, game).reduce(apply, battle));
  const battle = told(game.state);
  const { figures } = sceneOf(battle);
  const forceOf = (side: Side): ReportBody['tables'][number] => ({
    caption: [SIDE_NAMES[side], battle.players[side]].filter(Boolean).join(' · '),
    head: ['Unit', 'Permanent', 'Temporary', 'Fate'],
    rows: figures
      .filter((figure) => figure.side === side)
      .map(({ number, name, permanent, temporary, status, hidden }) => [
        hidden ? name : `${number}. ${isolate(name)}`,
        `${permanent}`,
        `${temporary}`,
        hidden ? 'Hidden' : FATES[status],
      ]),
  });
  return {
    boards: battle.tape ? [] : boardsOf(game, told),
    backdrop: null,
    faces: [],
    tables: SIDES.map(forceOf),
    notes: [battle.notes ?? '', ...(battle.pins ?? []).map(({ text }) => text)],
    log: secrets ? log : playersLog(log),
  };
}
