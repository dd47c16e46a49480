import { boxesMeet, type Box } from '#shared/geometry/points';

/** Some words on the table, and the places where they could stand, best first. */
export interface Caption {
  text: string;
  /** It says only a piece's kind. */
  minor?: boolean;
  /** It is the scale, and a bar of this many pixels follows its words. */
  bar?: number;
  /** With no free place it takes its first, under the units. Any other caption is then left out. */
  needed?: boolean;
  places: Box[];
}

export type PlacedCaption = Pick<Caption, 'text' | 'minor' | 'bar'> & { box: Box };

/** Each takes the first of its places that meets nothing that is there, and no earlier caption. */
export function placeCaptions(captions: readonly Caption[], there: readonly Box[]): PlacedCaption[] {
  const taken = [...there];
  return captions.flatMap(({ text, minor, bar, needed, places }) => {
    const free = places.find((place) => !taken.some((other) => boxesMeet(place, other)));
    const box = free ?? (needed ? places[0] : undefined);
    if (!box) return [];
    taken.push(box);
    return [{ text, minor, bar, box }];
  });
}
