import { z } from 'zod';
import { title } from '../campaign/model';
import type { HomeView, Problem } from '../campaign/views';
import { name, text } from '../schemas';
import { nothing, takes } from './request';

/** The restore points are the open campaign's, or else the library's. */
const owner = z.object({ isLibrary: z.boolean().optional() });
const point = owner.extend({ id: z.int().min(1) });

export interface PointList {
  /** Newest first. */
  points: { id: number; at: string; label: string; named: boolean; isPermanent: boolean }[];
  /** Why the latest automatic point could not be made. */
  failure: string | null;
  /** The data folder. */
  folder: string;
}

export interface RestoreChange {
  what: string;
  how: string;
  isLoss?: boolean;
}

export interface PointPreview {
  id: number;
  /** The campaign's, as it was then. */
  name: string | null;
  /** "3 games, 2 pictures." */
  holds: string;
  /** What restoring it would do. */
  changes: RestoreChange[];
  isSame: boolean;
}

export const RECOVERY_REQUESTS = {
  /** The problems that take longer to find than the home screen should wait. */
  'recovery.check': takes(nothing).gives<Problem[]>(),
  'recovery.repair': takes(z.object({ file: text, remedy: name })).gives<HomeView>(),
  'recovery.reveal': takes(z.object({ what: z.enum(['data', 'log']) })).gives(),
  'points.list': takes(owner, { queue: 'background' }).gives<PointList>(),
  'points.make': takes(owner.extend({ name: title })).gives<PointList>(),
  'points.delete': takes(point).gives<PointList>(),
  'points.preview': takes(point).gives<PointPreview>(),
  'points.restore': takes(point).gives<HomeView>(),
  /** Withdraws the offer to undo the last restore. Its restore point stays. */
  'points.dismiss-undo': takes(owner).gives(),
};
