import type { Outcome } from '#shared/battle/model';
import type { Levels } from '#shared/lab/figures';
import type { Share } from '#shared/lab/statistics';
import { capitalise, grouped } from '#shared/words';
import { factions } from '../../ui/factions.svelte';

export const battles = (n: number): string => `${grouped(n)} ${n === 1 ? 'battle' : 'battles'}`;

/** Rounded outwards, so that it never claims more than is known. */
export const interval = ({ low, high }: Share): string => `${Math.floor(100 * low)}–${Math.ceil(100 * high)}%`;

export const playedBy = ({ red, blue }: Levels): string =>
  red === blue
    ? `${capitalise(red)} played both sides`
    : `${capitalise(red)} played ${factions.red.name}, ${capitalise(blue)} ${factions.blue.name}`;

export const endingName = (outcome: Outcome): string => (outcome === 'draw' ? 'Draw' : `${factions[outcome].tag} win`);
