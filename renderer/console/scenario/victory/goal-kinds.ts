import Flag from '@lucide/svelte/icons/flag';
import LogOut from '@lucide/svelte/icons/log-out';
import Shield from '@lucide/svelte/icons/shield';
import Skull from '@lucide/svelte/icons/skull';
import type { Goal } from '#shared/battle/model';

/** Each way to win, and how it starts out when it is added. */
export const GOAL_KINDS: Record<Goal['kind'], { label: string; Icon: typeof Flag; fresh: Goal }> = {
  destroy: {
    label: 'Destroy',
    Icon: Skull,
    fresh: { kind: 'destroy', needed: { share: 0.5 }, objectivesCount: false },
  },
  exit: { label: 'Leave', Icon: LogOut, fresh: { kind: 'exit', count: 3 } },
  hold: { label: 'Hold', Icon: Flag, fresh: { kind: 'hold', count: 1 } },
  survive: { label: 'Survive', Icon: Shield, fresh: { kind: 'survive', count: 3 } },
};
