import { isOnRecord, nightOf } from '#shared/campaign/journal';
import type { GameSummary } from '#shared/campaign/model';
import { orderAt, playedOrder } from '#shared/campaign/order';
import type { HomeView } from '#shared/campaign/views';

export type CampaignView = NonNullable<HomeView['campaign']>;
export type Note = CampaignView['notes'][number];
export type Item = { at: string; mission: string } & ({ game: GameSummary } | { note: Note });

/** What was played or noted on one night, in one mission. */
export interface Night {
  /** "Friday 18 December 2026". */
  date: string;
  mission: string;
  items: Item[];
}

const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full' });
const dateOf = (at: string): string => LONG_DATE.format(new Date(`${nightOf(at)}T12:00`)).replace(',', '');

/** Search ignores case and accents. */
const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

function wordsOf(item: Item): string {
  if ('note' in item) return item.note.text;
  const { kind, title, standing, note } = item.game;
  return [kind, title, standing.text, standing.result?.label ?? '', note].join(' ');
}

/** Not the date, which a wrong clock may have put years ahead. */
const orderOf = (item: Item): number =>
  'game' in item ? playedOrder(item.game) : (item.note.order ?? orderAt(item.at));

/** The games that have been seen and the notes, latest first, that hold every word of the search. */
export function itemsOf({ games, notes }: Pick<CampaignView, 'games' | 'notes'>, search: string): Item[] {
  const sought = plain(search).split(/\s+/).filter(Boolean);
  const holdsAll = (item: Item): boolean => {
    const text = plain(`${wordsOf(item)} ${item.mission} ${dateOf(item.at)}`);
    return sought.every((word) => text.includes(word));
  };
  const items: Item[] = [
    ...games.filter(isOnRecord).map((game) => ({ at: game.playedAt, mission: game.mission, game })),
    ...notes.map((note) => ({ at: note.at, mission: note.mission, note })),
  ];
  return (sought.length > 0 ? items.filter(holdsAll) : items).sort((a, b) => orderOf(b) - orderOf(a));
}

export function nightsOf(items: readonly Item[]): Night[] {
  const nights: Night[] = [];
  for (const item of items) {
    const date = dateOf(item.at);
    const night = nights.find((each) => each.date === date && each.mission === item.mission);
    if (night) night.items.push(item);
    else nights.push({ date, mission: item.mission, items: [item] });
  }
  return nights;
}

/** The night to picture for these entries, unless they are only notes and single checks. */
export function nightPlayed(items: readonly Item[]): string | null {
  const played = items.find((item) => 'game' in item && !item.game.standing.isChecks);
  return played ? nightOf(played.at) : null;
}
