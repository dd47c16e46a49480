import type { Refusal } from '../game/refusal';
import { centreOf, type Point, type Pose } from '../geometry/points';
import type { BattleCommand } from './commands';
import type { MovePreview } from './views';

export type RefusalShown = Pick<Refusal, 'code' | 'title' | 'text' | 'who' | 'piece' | 'at'>;

/** A move or a placing that is being tried out, as both boards draw it. */
export interface MoveShown extends Pick<MovePreview, 'legs' | 'lengths' | 'seenBy'> {
  at: Pose;
  leaves: boolean;
  /** Where the legal alternative would end. */
  stop: Point | null;
  refusals: RefusalShown[];
}

export function endOf(command: BattleCommand): Pose | undefined {
  if (command.do === 'move') return command.path.at(-1);
  return command.do === 'deploy' ? command.at : undefined;
}

/** `pose` is where the unit is held. With no preview, no rule applies. */
export function moveShown(pose: Pose, preview: MovePreview | null): MoveShown {
  const { legs = [], lengths = [], seenBy = [], refusals = [], alternative } = preview ?? {};
  const off = preview?.exits && refusals.length === 0 ? endOf(preview.command) : undefined;
  const stop = alternative && endOf(alternative.command);
  return {
    at: off ?? pose,
    leaves: off !== undefined,
    stop: stop ? centreOf(stop) : null,
    legs,
    lengths,
    seenBy,
    refusals,
  };
}
