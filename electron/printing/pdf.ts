import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { BrowserWindow, session, type Session } from 'electron';
import { PICTURE_SCHEME } from '#shared/pictures';
import { servePictures, type Locate } from '../windows/pictures';
import { lockDown, pagesFolder } from '../windows/security';

const MOST_SECONDS = 60;

let printing: Session | undefined;

/** Lays a page out in a window that is never shown, runs no script, and can load nothing but our pictures. */
export async function pdfOf(html: string, locate: Locate): Promise<Uint8Array> {
  const own = (printing ??= lockDown(session.fromPartition('printing', { cache: false })));
  servePictures(own, locate);
  // A data address holds 2 MB at most, and a real file would leave the referee's notes on the disk.
  own.protocol.handle('file', () => new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } }));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: own, sandbox: true, contextIsolation: true, javascript: false, spellcheck: false },
  });

  const print = async (): Promise<Uint8Array> => {
    await window.loadFile(join(pagesFolder(), 'printout.html'));
    return window.webContents.printToPDF({ preferCSSPageSize: true, printBackground: true, generateTaggedPDF: true });
  };
  const giveUp = async (): Promise<never> => {
    await wait(MOST_SECONDS * 1000, null, { ref: false });
    throw new Error(`The PDF was not ready after ${MOST_SECONDS} seconds, so nothing was saved.`);
  };
  try {
    return await Promise.race([print(), giveUp()]);
  } finally {
    window.destroy();
    for (const scheme of ['file', PICTURE_SCHEME]) own.protocol.unhandle(scheme);
  }
}
