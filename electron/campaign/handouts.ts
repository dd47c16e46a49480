import type { Campaign } from '#shared/campaign/model';
import type { Showable } from '#shared/tv/state';
import { MOST_HANDOUTS } from '#shared/tv/terms';

export function withHandout(
  { handouts = [] }: Campaign,
  { picture, name }: Showable['handouts'][number],
): Partial<Campaign> {
  if (handouts.some((each) => each.picture === picture)) return {};
  if (handouts.length >= MOST_HANDOUTS) {
    throw new Error(`A campaign keeps at most ${MOST_HANDOUTS} handouts. Remove one first.`);
  }
  return { handouts: [{ picture, name }, ...handouts] };
}

export const withoutHandout = ({ handouts = [] }: Campaign, picture: string): Partial<Campaign> => ({
  handouts: handouts.filter((each) => each.picture !== picture),
});
