import Flag from '@lucide/svelte/icons/flag';
import LogOut from '@lucide/svelte/icons/log-out';
import Shield from '@lucide/svelte/icons/shield';
import Skull from '@lucide/svelte/icons/skull';
import type { Goal } from '#shared/battle/goal-table';

export const GOAL_ICONS: Record<Goal['kind'], typeof Flag> = {
  destroy: Skull,
  exit: LogOut,
  hold: Flag,
  survive: Shield,
};
