import Shield from '@lucide/svelte/icons/shield';
import Swords from '@lucide/svelte/icons/swords';
import Zap from '@lucide/svelte/icons/zap';
import type { Outlook, Situation } from '#shared/scuffle/terms';

export const SITUATION_ICONS = { 'pinned-down': Shield, 'trading-blows': Swords, 'in-the-clear': Zap };

export const SITUATION_COLOURS: Record<Situation, string> = {
  'pinned-down': 'var(--pinned)',
  'trading-blows': 'var(--trading)',
  'in-the-clear': 'var(--clear)',
};

/** Each takes the colour of the situation that it makes likeliest. */
export const OUTLOOK_COLOURS: Record<Outlook, string> = {
  'tight-spot': 'var(--pinned)',
  'evenly-matched': 'var(--trading)',
  'high-ground': 'var(--clear)',
};
