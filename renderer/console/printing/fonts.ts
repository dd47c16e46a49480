// The window that prints can load no file, so the faces go inside the page.
import regular from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-normal.woff2?inline';
import bold from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-800-normal.woff2?inline';
import regularMore from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-ext-400-normal.woff2?inline';
import boldMore from '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-ext-800-normal.woff2?inline';
import display from '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2?inline';

const FACES = [
  ['Text', 400, regular],
  ['Text', 800, bold],
  ['More Text', 400, regularMore],
  ['More Text', 800, boldMore],
  ['Display', 800, display],
] as const;

export const FONT_FACES = FACES.map(
  ([family, weight, url]) => `@font-face{font-family:"${family}";font-weight:${weight};src:url(${url})}`,
).join('');
