import type { LogLine } from '#shared/game/views';
import type { TableView } from '#shared/projector';
import type { Change } from '#shared/scuffle/commands';
import type { Opponent, Scuffle } from '#shared/scuffle/model';
import { isAutomatic } from '../engine/timeline';
import type { BattleGame } from '../rules/battle/views/history';
import { tableView } from '../rules/battle/views/table';
import type { AnyPlayable } from '../rules/kinds';
import { Playable } from '../rules/playable';
import { scuffleKind } from '../rules/scuffle/kind';
import type { ScuffleGame } from '../rules/scuffle/views/history';

/** The line of the log at a step, or the one before or after it. Steps with nothing to tell are passed over. */
export function lineNear(playable: AnyPlayable, step: number, by: -1 | 0 | 1): LogLine | null {
  const here = playable.lineAt(step);
  if (by < 0) return here && playable.lineAt(here.step - 1);
  for (let next = step + 1; by > 0 && next <= playable.game.timeline.cursor; next++) {
    const line = playable.lineAt(next);
    if (line?.step === next) return line;
  }
  return here;
}

/** A new game with the same past up to a step, and its own luck from there. */
export function forkAt(playable: AnyPlayable, step: number, carries: boolean): AnyPlayable {
  if (playable.name === 'battle') return playable.rewound(step);
  const { record } = playable.rewound(step).game;
  return new Playable(scuffleKind, { ...record, start: { ...record.start, carries } });
}

const SECRECY: readonly Opponent['shown'][] = ['figures', 'name', 'hidden'];

/** What keeps back, in an earlier state, whatever was being kept back when it was last in the scuffle. */
function concealments(earlier: Scuffle, { timeline }: ScuffleGame): Change[] {
  const states = [...timeline.back()].map(({ after }) => after);
  const opponents = states.flatMap((state) => state.opponents);
  const threats = states.flatMap((state) => state.threats);
  return [
    ...earlier.opponents.flatMap(({ id, shown }): Change[] => {
      const last = opponents.find((opponent) => opponent.id === id)?.shown ?? shown;
      return SECRECY.indexOf(last) > SECRECY.indexOf(shown)
        ? [{ do: 'edit-opponent', who: id, changes: { shown: last } }]
        : [];
    }),
    ...earlier.threats
      .filter(({ id }) => threats.find((threat) => threat.id === id)?.hidden)
      .map(({ id }): Change => ({ do: 'edit-threat', who: id, changes: { hidden: true } })),
  ];
}

/** The step at which play next waited for a person, which is all that the TV ever showed. */
function settled({ timeline }: BattleGame, step: number): number {
  const next = timeline.entries.findIndex((entry, index) => index >= step && !isAutomatic(entry));
  return next < 0 ? timeline.cursor : next;
}

/** The TV's view at an earlier step. The TV may have been off then, so what has been hidden since is hidden here too. */
export function tableAt(playable: AnyPlayable, step: number, title: string): TableView {
  if (playable.name === 'battle') return tableView(playable.game, title, settled(playable.game, step));
  const earlier = playable.rewound(step);
  for (const command of concealments(earlier.game.state, playable.game)) earlier.act({ do: 'submit', command });
  return earlier.table(playable.table(title).title);
}
