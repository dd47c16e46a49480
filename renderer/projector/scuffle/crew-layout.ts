import type { Extent } from '#shared/tv/true-scale';

/** The least rems that each size of card needs, with its gap. */
const LARGE = { width: 15.8, height: 8.8 };
const SMALL = { width: 12.8, height: 5.7 };
const MARGINS = 2;

interface CrewLayout {
  small: boolean;
  columns: number;
  /** How many cards there is room for. */
  places: number;
}

/** Lays the heroes out along the foot of a screen that is measured in rems. A board needs the room of large cards. */
export function crewLayout(heroes: number, { width, height }: Extent, hasBoard: boolean): CrewLayout {
  const room = height * (height > width ? 0.36 : 0.41);
  const across = (card: Extent): number => Math.max(1, Math.floor((width - MARGINS) / card.width));
  const holds = (card: Extent): number => across(card) * Math.floor(room / card.height);
  const small = hasBoard || heroes > holds(LARGE);
  const places = small ? Math.max(8, holds(SMALL)) : holds(LARGE);
  const shown = Math.max(1, Math.min(heroes, places));
  const rows = Math.ceil(shown / across(small ? SMALL : LARGE));
  return { small, places, columns: Math.ceil(shown / rows) };
}
