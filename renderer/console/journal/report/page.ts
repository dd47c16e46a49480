import { flushSync, mount, unmount } from 'svelte';
import type { Report } from '#shared/campaign/journal';
import { loadMap } from '../../../board/maps/map-images';
import ReportBody from './ReportBody.svelte';
import style from './report.css?inline';

const MAP_PIXELS = 640;

/** Nothing in the page may load or run anything, whatever its text says. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** The report as one HTML file with its pictures inside. It is built as a document, so names and notes stay text. */
export async function pageOf(report: Report): Promise<string> {
  for (const { scene } of report.boards) await loadMap(scene.table, MAP_PIXELS / scene.table.width);
  const page = document.implementation.createHTMLDocument(report.title);
  page.documentElement.lang = 'en';
  page.head.insertAdjacentHTML(
    'afterbegin',
    `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>${style}</style>`,
  );
  const target = document.createElement('div');
  const body = mount(ReportBody, { target, props: { report } });
  flushSync();
  page.body.append(target.cloneNode(true));
  void unmount(body);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}
