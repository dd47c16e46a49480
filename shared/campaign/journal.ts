import type { Factions } from '../battle/factions';
import type { Scene } from '../battle/views';
import type { LogLine } from '../game/views';
import type { Point } from '../geometry/points';
import type { Hero, Portrait } from '../scuffle/model';
import type { Campaign, GameMetadata, Standing } from './model';

/** A game in one small picture: its board, or its leading face. */
export type GameThumbnail = { scene: Scene } | { portrait: Portrait } | null;

export interface Face {
  name: string;
  portrait: Portrait;
  out: boolean;
}

/** A moment on which a game turned. A battle's has the board just after it, and a scuffle's the face of whom it befell. */
export interface TurningPoint {
  /** "Turn 7". */
  when: string;
  text: string;
  /** How much it mattered, against the game's others. */
  weight: number;
  scene?: Scene;
  spot?: Point;
  face?: Face;
}

export const MOST_TURNING_POINTS = 8;

/** Those that mattered most, in the order that they happened. Of two that weigh the same, the later decided more. */
export function weightiest<Weighed extends { weight: number }>(points: readonly Weighed[], most: number): Weighed[] {
  const kept = new Set(
    points
      .toReversed()
      .sort((a, b) => b.weight - a.weight)
      .slice(0, most),
  );
  return points.filter((point) => kept.has(point));
}

/** A hero as the players are shown them between games. */
export type CrewMember = Pick<Hero, 'name' | 'portrait' | 'gumption' | 'max'>;

export const crewShown = (crew: readonly Hero[]): CrewMember[] =>
  crew.map(({ name, portrait, gumption, max }) => ({ name, portrait, gumption, max }));

export interface RecapGame {
  title: string;
  standing: Standing;
  thumbnail: GameThumbnail;
  backdrop: string | null;
  faces: Face[];
  highlights: Pick<TurningPoint, 'text' | 'weight'>[];
}

/** A game night, for the TV's "last time…" and for its picture, made only of what the players have seen. */
export interface RecapView {
  kind: 'recap';
  title: string;
  mission: string;
  /** On a night's picture, which says when it was: as `nightOf` gives it. */
  night?: string;
  games: RecapGame[];
  crew: CrewMember[];
  heat: number;
}

/** A game's story, ready to be set as a page. */
export interface ReportBody {
  /** A battle's sides. */
  factions?: Factions;
  boards: { caption: string; scene: Scene }[];
  turningPoints: TurningPoint[];
  backdrop: string | null;
  faces: (Face & { detail: string })[];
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
