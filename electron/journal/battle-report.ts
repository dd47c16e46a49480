import { SIDE_NAMES, SIDES, type Side } from '#shared/battle/terms';
import type { ReportBody } from '#shared/campaign/journal';
import type { BattleGame } from '../rules/battle/views/history';
import { sceneOf } from '../rules/battle/views/scene';

const MOST_BOARDS = 6;
const FATES = { 'on-table': 'On the table', destroyed: 'Destroyed', exited: 'Left the table' };

/** The first turn, the end, and turns evenly spread between them. */
function boardsOf({ timeline, state }: BattleGame): ReportBody['boards'] {
  const starts = [timeline.start, ...[...timeline.back()].reverse().map(({ after }) => after)].filter(
    ({ turn }, index, all) => turn > 0 && turn < state.turn && turn !== all[index - 1]?.turn,
  );
  const every = Math.ceil(starts.length / (MOST_BOARDS - 1));
  return [
    ...starts
      .filter((_, index) => index % every === 0)
      .map((battle) => ({ caption: `Turn ${battle.turn}`, scene: sceneOf(battle) })),
    { caption: state.result ? 'The end' : 'As it stands', scene: sceneOf(state) },
  ];
}

/** A battle holds no secrets of its own: the players see all of it. */
export function battleReport(game: BattleGame, log: ReportBody['log']): ReportBody {
  const { figures } = sceneOf(game.state);
  const forceOf = (side: Side): ReportBody['tables'][number] => ({
    caption: [SIDE_NAMES[side], game.state.players[side]].filter(Boolean).join(' · '),
    head: ['Unit', 'Permanent', 'Temporary', 'Fate'],
    rows: figures
      .filter((figure) => figure.side === side)
      .map(({ number, name, permanent, temporary, status }) => [
        `${number}. ${name}`,
        `${permanent}`,
        `${temporary}`,
        FATES[status],
      ]),
  });
  return { boards: boardsOf(game), backdrop: null, faces: [], tables: SIDES.map(forceOf), notes: [], log };
}
