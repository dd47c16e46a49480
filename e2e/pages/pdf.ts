import { inflateSync } from 'node:zlib';

const letters = (hex: string) => Buffer.from(hex, 'hex').swap16().toString('utf16le');

/** What each of a font's glyphs stands for. */
function glyphsIn(map: string) {
  const glyphs = new Map<number, string>();
  for (const [, glyph, last, text] of map.matchAll(/^<(\w+)> (?:<(\w+)> )?<((?:\w{4})+)>$/gm)) {
    const first = parseInt(glyph, 16);
    if (!last) glyphs.set(first, letters(text));
    for (let at = first; at <= parseInt(last, 16); at++) {
      glyphs.set(at, String.fromCharCode(parseInt(text, 16) + at - first));
    }
  }
  return glyphs;
}

/** Reads as much of a PDF as Chromium writes: the pages' sizes in millimetres, their text with no spaces, and each colour of fill as it is taken up. */
export function readPdf(bytes: Buffer) {
  const source = bytes.toString('latin1');
  const object = (id: string) => source.slice(source.indexOf(`\n${id} 0 obj`)).split('\nendobj', 1)[0];
  const stream = (id: string) =>
    inflateSync(Buffer.from(object(id).split(' stream\n').slice(1).join(' stream\n'), 'latin1')).toString('latin1');
  const fonts = new Map(
    [...source.matchAll(/\/(F\d+) (\d+) 0 R/g)].map(([, name, id]) => {
      const map = /\/ToUnicode (\d+)/.exec(object(id))?.[1];
      return [name, glyphsIn(map ? stream(map) : '')];
    }),
  );
  let text = '';
  const fills: string[] = [];
  let glyphs = new Map<number, string>();
  for (const [, id] of source.matchAll(/\/Contents (\d+) 0 R/g)) {
    for (const [, ...parts] of stream(id).matchAll(/([\d.]+) ([\d.]+) ([\d.]+) rg/g)) {
      fills.push(`#${Buffer.from(parts.map((part) => Math.round(Number(part) * 255))).toString('hex')}`);
    }
    for (const [, font, shown] of stream(id).matchAll(/\/(F\d+) [\d.]+ Tf|<(\w+)> Tj/g)) {
      if (font) glyphs = fonts.get(font);
      for (const glyph of shown?.match(/.{4}/g) ?? []) text += glyphs.get(parseInt(glyph, 16)) ?? '';
    }
  }
  const pages = [...source.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...points]) =>
    points.map((length) => Math.round((Number(length) * 25.4) / 72)).join('x'),
  );
  return { pages, fills, text: text.normalize('NFKC').replace(/\s/g, '') };
}
