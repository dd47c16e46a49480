import type { Scene } from '#shared/battle/views';
import type { Report } from '#shared/campaign/journal';
import { paintThumbnail } from '../../../board/paint/thumbnail';
import { documentOf } from '../../printing/document';
import ReportBody from './ReportBody.svelte';
import style from './report.css?inline';

const BOARD_PIXELS = 640;
const BADGE_PIXELS = 22;

async function pictureOf(scene: Scene): Promise<string> {
  const canvas = document.createElement('canvas');
  const view = { width: BOARD_PIXELS, height: Math.round((BOARD_PIXELS * scene.table.height) / scene.table.width) };
  await paintThumbnail(canvas, { scene, view, pixelRatio: 1, badge: BADGE_PIXELS });
  return canvas.toDataURL('image/webp', 0.85);
}

/** The report as one HTML file with its pictures inside. */
export async function pageOf(report: Report): Promise<string> {
  const boards = await Promise.all(
    report.boards.map(async ({ caption, scene }) => ({ caption, picture: await pictureOf(scene) })),
  );
  return documentOf(report.title, style, ReportBody, { report, boards });
}
