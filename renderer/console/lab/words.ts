import type { Levels } from '#shared/lab/figures';
import type { Share } from '#shared/lab/statistics';
import { capitalise } from '#shared/words';

export const grouped = (n: number): string => n.toLocaleString('en');

export const battles = (n: number): string => `${grouped(n)} ${n === 1 ? 'battle' : 'battles'}`;

/** Rounded outwards, so that it never claims more than is known. */
export const interval = ({ low, high }: Share): string => `${Math.floor(100 * low)}–${Math.ceil(100 * high)}%`;

export const playedBy = ({ red, blue }: Levels): string =>
  red === blue ? `${capitalise(red)} played both sides` : `${capitalise(red)} played Red, ${capitalise(blue)} Blue`;

export const ENDINGS = { red: 'Red win', draw: 'Draw', blue: 'Blue win' } as const;
