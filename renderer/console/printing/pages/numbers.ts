import { createContext } from 'svelte';
import type { RuleNumbers } from '#shared/battle/rule-numbers';

/** The numbers by which the pages are to be played. */
export const [pageNumbers, setPageNumbers] = createContext<() => RuleNumbers>();
