import type { Factions } from '../battle/factions';
import type { Scene } from '../battle/views';
import type { LogLine } from '../game/views';
import type { Portrait } from '../scuffle/model';
import type { Campaign, GameMetadata, Standing } from './model';

/** A game in one small picture: its board, or its leading face. */
export type GameThumbnail = { scene: Scene } | { portrait: Portrait } | null;

/** The TV's "last time…", made only of what the players have seen. */
export interface RecapView {
  kind: 'recap';
  title: string;
  mission: string;
  games: { title: string; standing: Standing; thumbnail: GameThumbnail }[];
  crew: { name: string; portrait: Portrait; gumption: number; max: number }[];
  heat: number;
}

/** A game's story, ready to be set as a page. */
export interface ReportBody {
  /** A battle's sides. */
  factions?: Factions;
  boards: { caption: string; scene: Scene }[];
  backdrop: string | null;
  faces: { name: string; portrait: Portrait; out: boolean; detail: string }[];
  tables: { caption: string; head: string[]; rows: string[][] }[];
  /** Empty in a report without secrets. */
  notes: string[];
  log: Omit<LogLine, 'step'>[];
}

export interface Report extends ReportBody {
  title: string;
  campaign: string;
  mission: string;
  playedAt: string;
  standing: Standing;
  secrets: boolean;
  /** The campaign's pictures that it uses, as data URLs by name. */
  pictures: Record<string, string>;
}

/** Whether a game is part of the campaign's story: neither still being prepared nor discarded. */
export const isOnRecord = ({ unseen, discarded }: GameMetadata): boolean => !unseen && !discarded;

/** A note that has been emptied is out of the journal. */
export const isBlank = (text: string): boolean => text.trim() === '';

export const noteOn = ({ gameNotes }: Campaign, id: string, { note }: GameMetadata): string => gameNotes[id] ?? note;

/** Play that runs past midnight still belongs to the evening before. */
const DAY_BEGINS_HOUR = 6;

/** The local date of the game night that a moment belongs to: "2026-12-18". */
export function nightOf(moment: string): string {
  const date = new Date(moment);
  date.setHours(date.getHours() - DAY_BEGINS_HOUR);
  const two = (number: number): string => `${number}`.padStart(2, '0');
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}
