import { z } from 'zod';
import type { Muster } from '../armies/views';
import { newBattle, type ScenarioSummary } from '../battle/choices';
import { dragged, MOST_POSES } from '../battle/commands';
import type { MovePreview, SightLine } from '../battle/views';
import type { GameView } from '../campaign/views';
import type { Pose } from '../geometry/points';
import type { Region } from '../geometry/polygons';
import { id, point, pose } from '../schemas';
import { nothing, takes } from './request';

export const BATTLE_REQUESTS = {
  'battle.tables': takes(nothing, { queue: 'play' }).gives<ScenarioSummary[]>(),
  'battle.create': takes(newBattle, { queue: 'play' }).gives<GameView>(),
  'battle.preview': takes(z.object({ command: dragged }), { queue: 'immediate' }).gives<MovePreview>(),
  'battle.reach': takes(
    z.object({
      unit: id,
      waypoints: z.array(pose).max(MOST_POSES),
      degrees: z.number(),
    }),
    { queue: 'play' },
  ).gives<Region>(),
  /** The legal place that is nearest to a point. */
  'battle.aim': takes(z.object({ do: z.enum(['move', 'deploy']), unit: id, at: point }), {
    queue: 'play',
  }).gives<Pose>(),
  'battle.sight': takes(z.object({ from: point, to: z.array(point).max(1000) }), { queue: 'play' }).gives<
    SightLine[]
  >(),
  /** The standing units on offer to the open battle. */
  'battle.muster': takes(nothing, { queue: 'play' }).gives<Muster>(),
};
