import { z } from 'zod';
import { title } from '../campaign/model';
import type { HomeView, Problem } from '../campaign/views';
import { name, text } from '../schemas';
import { nothing, takes } from './request';

const point = z.object({ id: z.int().min(1) });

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

export const RECOVERY_REQUESTS = {
  /** The problems that take longer to find than the home screen should wait. */
  'recovery.check': takes(nothing).gives<Problem[]>(),
  'recovery.repair': takes(z.object({ file: text, remedy: name })).gives<HomeView>(),
  'recovery.reveal': takes(z.object({ what: z.enum(['data', 'log']) })).gives(),
  'points.list': takes(nothing, { queue: 'background' }).gives<PointList>(),
  'points.make': takes(z.object({ name: title })).gives<PointList>(),
  'points.delete': takes(point).gives<PointList>(),
  'points.preview': takes(point).gives<PointPreview>(),
  'points.restore': takes(point).gives<HomeView>(),
};
