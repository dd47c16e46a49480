import { pictureUrl } from '#shared/pictures';
import { isDrawn, type Backdrop } from '#shared/scuffle/looks';
import { bridge, cave, city } from './art/indoors';
import { cartoonUrl } from './art/ink';
import { desert, jungle, space } from './art/outdoors';
import { HEIGHT, WIDTH } from './art/scenery';

const ART: Record<Backdrop, () => string> = { bridge, cave, desert, jungle, city, space };

const drawn: Partial<Record<Backdrop, string>> = {};

/** For one of our backdrops, or the name of a picture. */
export const backdropUrl = (backdrop: string): string =>
  isDrawn(backdrop) ? (drawn[backdrop] ??= cartoonUrl(WIDTH, HEIGHT, 6, ART[backdrop]())) : pictureUrl(backdrop);
