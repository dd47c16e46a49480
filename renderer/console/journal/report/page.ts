import type { Report } from '#shared/campaign/journal';
import { loadMap } from '../../../board/maps/map-images';
import { documentOf } from '../../printing/document';
import ReportBody from './ReportBody.svelte';
import style from './report.css?inline';

const MAP_PIXELS = 640;

/** The report as one HTML file with its pictures inside. */
export async function pageOf(report: Report): Promise<string> {
  for (const { scene } of report.boards) await loadMap(scene.table, MAP_PIXELS / scene.table.width);
  return documentOf(report.title, style, ReportBody, { report });
}
