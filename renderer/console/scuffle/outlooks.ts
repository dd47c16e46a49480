import type { Outlook } from '#shared/scuffle/terms';

export const OUTLOOK_KEYS: Record<Outlook, string> = { 'tight-spot': 'T', 'evenly-matched': 'E', 'high-ground': 'H' };
