import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import electron, { clipboard, nativeImage, session, type NativeImage, type Session } from 'electron';
import { CHANNELS } from '#shared/channels';
import { PICTURE_SCHEME, picturesIn } from '#shared/pictures';
import { Encoder } from '#shared/wire';
import type { PhotoSubject } from '../presenter/photos';
import { openPage } from './page';
import { servePictures, type Locate } from './pictures';
import { lockDown } from './security';

const MOST_SECONDS = 40;
/** X11 takes a pixel off a window that is just the size of a display, so the page is drawn a little larger and cut. */
const BLEED = 1;

/** Resolves once the fonts, pictures and ground are there, and the page has then stood still for a moment. */
const AT_REST = `new Promise((done) => {
  let since = performance.now();
  new MutationObserver(() => (since = performance.now())).observe(document, { subtree: true, childList: true, attributes: true });
  const isReady = () =>
    document.querySelector('main *') && document.fonts.status === 'loaded' &&
    [...document.images].every(({ complete }) => complete) &&
    !document.querySelector('[data-ground]:not([data-ground=finished])');
  const look = () => {
    if (!isReady()) since = performance.now();
    if (performance.now() - since < 300) setTimeout(look, 50);
    else requestAnimationFrame(() => requestAnimationFrame(() => done()));
  };
  look();
})`;

let own: Session | undefined;
let previous: Promise<unknown> = Promise.resolve();

async function take({ message, size }: PhotoSubject, locate: Locate): Promise<Buffer> {
  own ??= lockDown(session.fromPartition('photo', { cache: false }));
  const named = picturesIn(message);
  servePictures(own, (picture) => (named.includes(picture) ? locate(picture) : null));
  const window = openPage('projector', {
    show: false,
    frame: false,
    enableLargerThanScreen: true,
    webPreferences: { offscreen: true, backgroundThrottling: false, session: own },
  });
  // A window that is given its size at first is held to the display's.
  window.setContentSize(size.width + 2 * BLEED, size.height + 2 * BLEED);
  const { webContents } = window;

  const capture = async (): Promise<Buffer> => {
    await once(webContents, 'did-finish-load');
    webContents.send(CHANNELS.table, new Encoder().encodeNext(message));
    await webContents.executeJavaScript(AT_REST);
    return (await webContents.capturePage({ x: BLEED, y: BLEED, ...size })).resize(size).toPNG();
  };
  const giveUp = async (): Promise<never> => {
    await wait(MOST_SECONDS * 1000, null, { ref: false });
    throw new Error(`The picture was not ready after ${MOST_SECONDS} seconds. Try again.`);
  };
  try {
    return await Promise.race([capture(), giveUp()]);
  } finally {
    window.destroy();
    own.protocol.unhandle(PICTURE_SCHEME);
  }
}

/** Draws a message with the TV's own page, in a window that is never shown, and gives a PNG. One is taken at a time. */
export function photoOf(subject: PhotoSubject, locate: Locate): Promise<Buffer> {
  const taking = previous.then(() => take(subject, locate));
  previous = taking.catch(() => undefined);
  return taking;
}

/** Electron 41, which the app also runs on, has only the older way to copy a picture. Electron 45 has only the newer. */
const older = clipboard as { writeImage?: (image: NativeImage) => void };

export async function copyPhoto(png: Buffer): Promise<void> {
  const image = nativeImage.createFromBuffer(png);
  if (image.isEmpty()) throw new Error('That is not a picture.');
  const blob = new Blob([new Uint8Array(png)], { type: 'image/png' });
  if (older.writeImage) older.writeImage(image);
  else await clipboard.write([new electron.ClipboardItem({ 'image/png': blob })]);
}
