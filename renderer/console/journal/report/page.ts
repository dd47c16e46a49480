import type { Scene } from '#shared/battle/views';
import type { Report } from '#shared/campaign/journal';
import type { Point } from '#shared/geometry/points';
import { fitted } from '../../../board/camera';
import { paintThumbnail } from '../../../board/paint/thumbnail';
import { documentOf } from '../../printing/document';
import ReportBody from './ReportBody.svelte';
import style from './report.css?inline';

const BOARD_PIXELS = 640;
const BADGE_PIXELS = 22;
const RING_PIXELS = 52;
/** Dark under light, so that it shows on any ground. */
const RING_STROKES = [
  ['#10132a', 9],
  ['#ffd83d', 5],
] as const;

/** `spot` is ringed. */
async function pictureOf(scene: Scene, spot?: Point): Promise<string> {
  const canvas = document.createElement('canvas');
  const view = { width: BOARD_PIXELS, height: Math.round((BOARD_PIXELS * scene.table.height) / scene.table.width) };
  await paintThumbnail(canvas, { scene, view, pixelRatio: 1, badge: BADGE_PIXELS });
  const ctx = canvas.getContext('2d');
  if (ctx && spot) {
    const { x, y, scale } = fitted({ view, table: scene.table });
    ctx.beginPath();
    ctx.arc(x + spot[0] * scale, y + spot[1] * scale, RING_PIXELS, 0, 2 * Math.PI);
    for (const [strokeStyle, lineWidth] of RING_STROKES) Object.assign(ctx, { strokeStyle, lineWidth }).stroke();
  }
  return canvas.toDataURL('image/webp', 0.85);
}

/** The report as one HTML file with its pictures inside. */
export async function pageOf(report: Report): Promise<string> {
  const [boards, points] = await Promise.all([
    Promise.all(report.boards.map(async ({ caption, scene }) => ({ caption, picture: await pictureOf(scene) }))),
    Promise.all(report.turningPoints.map(async ({ scene, spot }) => scene && (await pictureOf(scene, spot)))),
  ]);
  return documentOf(report.title, style, ReportBody, { report, boards, points });
}
