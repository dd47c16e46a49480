import { SIDE_NAMES, type Side } from '#shared/battle/terms';
import { MARGIN_MM, PAPER_SIZES, type Paper } from '#shared/paper';
import { decode, fileOf } from '../../board/maps/decode';
import { encode } from '../shell/picture-file';
import { ask } from '../shell/client';
import { documentOf } from './document';
import { FONT_FACES } from './fonts';
import Pages from './pages/Pages.svelte';
import style from './pages/print.css?inline';
import { KIND_NAMES, titleOf, type Printout } from './printout';

/** 300 dots an inch, across the largest map that a page holds. */
const MAP_PIXELS = 2100;

/** A PDF holds a JPEG as it is, and any other picture at many times the size. */
async function asJpeg(picture: string): Promise<string> {
  const { bitmap } = await decode(await fileOf(picture), MAP_PIXELS);
  return `data:image/jpeg;base64,${await encode(bitmap, 'image/jpeg')}`;
}

/** Asks where to save it, and gives the file, or null if none was chosen. With `side`, it is that side's own copy. */
export async function savePdf(printout: Printout, paper: Paper, secrets: boolean, side?: Side): Promise<string | null> {
  const picture = printout.is === 'scenario' ? printout.scenario.table.picture : undefined;
  // As on the board, a missing picture leaves the table bare.
  const backdrop = picture && (await asJpeg(picture).catch(() => undefined));
  const { width, height } = PAPER_SIZES[paper];
  // A side's own name is users' text, and so is kept out of the style sheet.
  const warning = secrets
    ? 'Referee’s copy: not for the players'
    : side && `${SIDE_NAMES[side]}’s copy: not for the enemy’s eyes`;
  const copy = warning ? `@bottom-center{content:"${warning}"}` : '';
  const whose = secrets ? ' (referee)' : side ? ` (${side})` : '';
  const page = `@page{size:${width}mm ${height}mm;margin:${MARGIN_MM}mm;${copy}}`;
  const name = titleOf(printout);
  return ask('print.pdf', {
    name,
    suffix: ` - ${KIND_NAMES[printout.is].toLowerCase()}${whose}`,
    html: documentOf(name, FONT_FACES + style + page, Pages, { printout, paper, secrets, backdrop }),
  });
}
