import { pictureUrl } from '#shared/pictures';
import type { Portrait } from '#shared/scuffle/model';
import { CREATURE_ART } from './creature-art';
import { faceArt, type Mood } from './face-art';

export type { Mood };

function cartoonUrl(grid: number, line: number, art: string): string {
  // A canvas needs the image to have a size of its own.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${grid}" height="${grid}" viewBox="0 0 ${grid} ${grid}" stroke="#10132a" stroke-width="${line}" stroke-linejoin="round" stroke-linecap="round">${art}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg.replaceAll(/\n\s*/g, ''))}`;
}

/** A picture has only the one mood, so whoever shows it greys it when it is out. */
export function portraitUrl(portrait: Portrait, mood: Mood = 'ready'): string {
  switch (portrait.kind) {
    case 'face':
      return cartoonUrl(120, 4, faceArt(portrait, mood));
    case 'creature':
      return cartoonUrl(200, 5, CREATURE_ART[portrait.creature](portrait.colour, mood === 'out'));
    case 'picture':
      return pictureUrl(portrait.picture);
  }
}
