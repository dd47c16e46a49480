import type { LogLine } from '#shared/game/views';
import type { AnyPlayable } from '../rules/kinds';
import { Playable } from '../rules/playable';
import { scuffleKind } from '../rules/scuffle/kind';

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
