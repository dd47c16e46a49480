// A flag is something that is so in a campaign, in plain words: "the shield is down".
import { isolate } from './words';

/** Marks a part of a prepared game that is there only while a flag is set, or only while it is not. */
export interface Proviso {
  is: 'only if' | 'unless';
  flag: string;
}

export interface FlagChange {
  flag: string;
  on: boolean;
}

/** Capitals, spacing, the kind of apostrophe and a full stop make no difference. */
const keyOf = (flag: string): string =>
  flag.trim().replace(/\s+/g, ' ').replace(/’/g, "'").replace(/\.$/, '').toLowerCase();

export const isSameFlag = (flag: string, other: string): boolean => keyOf(flag) === keyOf(other);

export const hasFlag = (flags: readonly string[], flag: string): boolean =>
  flags.some((each) => isSameFlag(each, flag));

/** Each once, as it was first spelt. */
export const distinctFlags = (flags: readonly string[]): string[] =>
  flags.reduce<string[]>((kept, flag) => (keyOf(flag) === '' || hasFlag(kept, flag) ? kept : [...kept, flag]), []);

export const withFlag = (flags: readonly string[], { flag, on }: FlagChange): string[] =>
  on ? distinctFlags([...flags, flag]) : flags.filter((each) => !isSameFlag(each, flag));

export const isMet = (proviso: Proviso | undefined, flags: readonly string[]): boolean =>
  !proviso || hasFlag(flags, proviso.flag) === (proviso.is === 'only if');

/** Those that the flags allow. They lose their provisos, so that a game holds no word of a flag that it has read. */
export const allowedBy = <Part extends { proviso?: Proviso }>(flags: readonly string[], parts: readonly Part[]) =>
  parts.flatMap(({ proviso, ...part }) => (isMet(proviso, flags) ? [part] : []));

export const flagsReadBy = (parts: readonly { proviso?: Proviso }[]): string[] =>
  distinctFlags(parts.flatMap(({ proviso }) => proviso?.flag ?? []));

/** "only if the shield is down". */
export const provisoWords = ({ is, flag }: Proviso): string => `${is} ${isolate(flag)}`;

/** The flags that a prepared game reads as it starts, and those that its own rules may change. */
export interface FlagUse {
  reads: string[];
  changes: string[];
}
