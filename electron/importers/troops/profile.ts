import type { z } from 'zod';
import { readEffect } from '#shared/battle/effect-cells';
import type { UnitType } from '#shared/battle/terms';
import type { writtenProfile } from '#shared/battle/written';
import { fail, ok, type Result } from '#shared/result';
import { name as nameText, picture, text as longText } from '#shared/schemas';
import { readBase, readLength, readMove } from '#shared/troops/lengths';
import { readAttack, readCards, readDie, readFamily, readSilhouette, readType } from '#shared/troops/notation';
import { UNNAMED_EVENT } from '#shared/troops/terms';
import { asNotation, meansNoLimit, tidyName } from '#shared/troops/text';
import { isProblem, quoted } from '../findings';
import type { Cells, Reader } from './cells';
import { splitEvent, splitName, type EventParts } from './event-cell';

export type WrittenProfile = z.input<typeof writtenProfile>;

/** The printed profiles have no base. */
export const USUAL_BASE: Record<UnitType, string> = { I: '4x2', V: '5x3', W: '5' };

/** A base this many centimetres across is rare, and one of this many millimetres is not. */
const DOUBTFUL_BASE = 15;

const within = (schema: z.ZodString, text: string): Result<string> =>
  schema.safeParse(text).success ? ok(text) : fail(`is longer than the limit of ${schema.maxLength ?? 0} characters`);

const readName: Reader<string> = (text) => within(nameText, tidyName(text));
const readProse: Reader<string> = (text) => within(longText, text);
const readPicture: Reader<string> = (text) =>
  picture.safeParse(text).success
    ? ok(text)
    : fail('is not a picture of ours. Empty the cell, and add the picture in the app');

const notation =
  <T>(read: Reader<T>): Reader<T> =>
  (text, unit) => {
    const short = readName(text, unit);
    return short.ok ? read(asNotation(short.value), unit) : short;
  };

/** The effect in the notation, or else as a note. */
function effectOf(cells: Cells, field: 'doubles' | 'effect' | 'event', text: string): string {
  const isNotation = readEffect(text, field === 'doubles' ? field : 'event').kind !== 'note';
  if (isNotation) return tidyName(text).replace(/\.$/, '');
  cells.report('kept-as-note', field, `${quoted(text)} is kept as a note, for the referee to apply by hand.`);
  return text;
}

function doublesIn(cells: Cells): string | undefined {
  const text = cells.optional('doubles', readProse);
  return text && effectOf(cells, 'doubles', text);
}

const readWholeEvent: Reader<EventParts> = (text) => {
  const prose = readProse(text);
  if (!prose.ok) return prose;
  const parts = splitEvent(text);
  return parts ? ok(parts) : fail('needs both cards and an effect, as in "King of hearts: ready on self"');
};

/** An event has a column each for its name, cards and effect, or has two or all of them in one cell. */
function eventPartsIn(cells: Cells): Partial<EventParts> {
  const nameCell = () => (cells.text('event') ? cells.needed('event', readName) : undefined);
  if (!cells.column('cards')) {
    if (!cells.has('effect')) return cells.needed('event', readWholeEvent) ?? {};
    const [name, parts] = [nameCell(), cells.needed('effect', readWholeEvent)];
    return { ...parts, name: name ?? parts?.name };
  }
  if (!cells.column('effect') && cells.column('event')) {
    const [cards, text] = [cells.needed('cards', notation(readCards)), cells.needed('event', readProse)];
    return text ? { cards, ...splitName(text) } : {};
  }
  return {
    name: nameCell(),
    cards: cells.needed('cards', notation(readCards)),
    effect: cells.needed('effect', readProse),
  };
}

function eventIn(cells: Cells): WrittenProfile['event'] {
  if (!(['event', 'cards', 'effect'] as const).some(cells.has)) return undefined;
  const { name, cards, effect } = eventPartsIn(cells);
  const written = effect && effectOf(cells, cells.has('effect') ? 'effect' : 'event', effect);
  if (!cards || !written) return undefined;
  if (!name) cells.report('assumed', 'event', `The event has no name, so it is called "${UNNAMED_EVENT}".`);
  return {
    name: name ? tidyName(name).slice(0, nameText.maxLength ?? undefined) : UNNAMED_EVENT,
    cards,
    effect: written,
  };
}

function baseIn(cells: Cells): string | undefined {
  const base = cells.needed('base', notation(readBase));
  if (!base || cells.column('base')?.unit) return base;
  const [inCentimetres, inMillimetres] = [1, 0.1].map((unit) => readBase(asNotation(cells.text('base')), unit));
  const readsAs = (read?: Result<string>): boolean => read?.ok === true && read.value === base;
  if (!readsAs(inCentimetres)) {
    cells.report('assumed', 'base', 'A base with a side of 20 or more is read as millimetres. If it is not, add "cm".');
  } else if (!readsAs(inMillimetres) && base.split('x').some((side) => Number(side) >= DOUBTFUL_BASE)) {
    cells.report(
      'assumed',
      'base',
      'A base with no side of 20 or more is read as centimetres. If it is not, add "mm".',
    );
  }
  return base;
}

/** A troop's look changes nothing in play, so an unknown one is only a notice. */
function lookIn<Look>(cells: Cells, field: 'silhouette' | 'family', reader: Reader<Look>): Look | undefined {
  if (!cells.has(field)) return undefined;
  const text = cells.text(field);
  const read = notation(reader)(text);
  if (read.ok) return read.value;
  cells.report('assumed', field, `${quoted(text)} ${read.error}. The usual one for its type is used.`);
  return undefined;
}

function rangeIn(cells: Cells): number | undefined {
  if (meansNoLimit(cells.text('range'))) return undefined;
  const range = cells.optional('range', notation(readLength));
  if (range === 0) cells.report('assumed', 'range', 'A range of 0 reaches nothing. For no limit, leave it empty.');
  return range;
}

/** The profile in a row, or null if one of its cells' findings is a problem. */
export function readProfile(cells: Cells): WrittenProfile | null {
  const name = cells.needed('name', readName);
  const type = cells.needed('type', notation(readType));
  const move = cells.needed('move', notation(readMove));
  const base = cells.column('base') ? baseIn(cells) : type && USUAL_BASE[type];
  const range = rangeIn(cells);
  const [vsI, vsV, vsW] = (['vsI', 'vsV', 'vsW'] as const).map((field) => cells.needed(field, notation(readAttack)));
  const recovery = cells.needed('recovery', notation(readDie));
  const extras = {
    doubles: doublesIn(cells),
    event: eventIn(cells),
    silhouette: lookIn(cells, 'silhouette', readSilhouette),
    family: lookIn(cells, 'family', readFamily),
    picture: cells.optional('picture', readPicture),
    description: cells.text('description') ? cells.needed('description', readProse) : undefined,
  };
  const whole = name && type && move !== undefined && base && vsI && vsV && vsW && recovery;
  if (!whole || cells.findings.some(isProblem)) return null;
  return { name, type, move, base, range, vsI, vsV, vsW, recovery, ...extras };
}
