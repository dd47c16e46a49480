import { z } from 'zod';
import { title } from '../campaign/model';
import type { GameView, HomeView, Problem } from '../campaign/views';
import { name, text } from '../schemas';

const nothing = z.object({});
const point = z.object({ id: z.int().min(1) });

export const SAFETY_REQUESTS = {
  /** Where a console that has just loaded belongs: in the open game, if it crashed in one. */
  'safety.place': nothing,
  /** The problems that take longer to find than the home screen should wait. */
  'safety.check': nothing,
  'safety.mend': z.object({ file: text, remedy: name }),
  'safety.reveal': z.object({ what: z.enum(['data', 'log']) }),
  'points.list': nothing,
  'points.make': z.object({ name: title }),
  'points.delete': point,
  'points.preview': point,
  'points.restore': point,
};

export interface PointList {
  /** Newest first. */
  points: { id: number; at: string; label: string; named: boolean }[];
  /** Why the latest automatic point could not be made. */
  failure: string | null;
  /** The data folder. */
  folder: string;
}

export interface Difference {
  what: string;
  how: string;
  isLoss?: boolean;
}

export interface PointPreview {
  id: number;
  games: number;
  pictures: number;
  campaign: { name: string; crew: string[] } | null;
  /** What restoring it would do. */
  changes: Difference[];
  isSame: boolean;
}

export interface SafetyReplies {
  'safety.place': { is: 'game'; opened: GameView } | { is: 'home'; home: HomeView };
  'safety.check': Problem[];
  'safety.mend': HomeView;
  'safety.reveal': null;
  'points.list': PointList;
  'points.make': PointList;
  'points.delete': PointList;
  'points.preview': PointPreview;
  'points.restore': HomeView;
}
