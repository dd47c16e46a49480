import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readEffect, triggerFor } from '#shared/battle/effect-cells';
import { FAMILIES, SILHOUETTES, UNIT_TYPES } from '#shared/battle/terms';
import { writtenProfile } from '#shared/battle/written';
import { DECK } from '#shared/cards';
import { DICE } from '#shared/dice';
import { meansNothing, tidyName, tidyText } from '#shared/troops/text';
import { starterRoster } from '../../games/battle/content/catalogue';
import { imported } from '../testing/files';
import { troopsAsCsv } from './export';

const one = (...values) => fc.constantFrom(...values);
const AWKWARD = [
  ...['=1+1', '="x"', '+', '-', '@SUM(A1)', '＝', "'", '"', ',', ';', '|', '\t', '\n', ' ', '#REF!', '#N/A', 'none'],
  ...[
    'Total',
    'Name',
    'sep=;',
    '<b>',
    '🚀',
    '👩‍🚀',
    'مرحبا',
    'שלום',
    '2d6H',
    'ready on self',
    '.',
    '```',
    '# ',
    '**',
    '1.5',
    '\n-|-\n',
  ],
];
const typed = fc
  .array(fc.oneof({ arbitrary: one(...AWKWARD), weight: 5 }, fc.string({ unit: 'binary', maxLength: 3 })), {
    maxLength: 5,
  })
  .map((parts) => parts.join(''));
const name = typed.map(tidyName).filter(Boolean);
const prose = typed.map(tidyText);
const length = fc.oneof(
  fc.integer({ min: 1, max: 60 }),
  fc.integer({ min: 1, max: 30_000 }).map((n) => n / 1000),
);
const die = one(...DICE);
const record = (fields, requiredKeys?) => fc.record(fields, { noNullPrototype: true, requiredKeys });
const attack = record({ dice: fc.tuple(die, die), keep: one('H', 'L', 'A') });

function effect(of) {
  const whom = fc.oneof(
    record({ who: of === 'doubles' ? one('self', 'target', 'nearby') : one('self') }),
    record({ who: one('friend', 'enemy', 'red', 'blue'), types: fc.subarray([...UNIT_TYPES], { minLength: 1 }) }),
  );
  return fc.oneof(
    record({ kind: one('damage', 'pierce', 'repair'), amount: fc.oneof(fc.nat(99), record({ die })), whom }),
    record({ kind: one('red token', 'yellow token', 'ready', 'morale'), whom }),
    prose.filter((text) => !meansNothing(text)).map((text) => readEffect(text, of)),
  );
}

const event = fc
  .tuple(name, fc.subarray([...DECK], { minLength: 1 }), effect('event'))
  .map(([name, cards, effect]) => ({ name, ...triggerFor(cards), effect }));

const profile = record({
  name,
  type: one(...UNIT_TYPES),
  move: fc.oneof(one(0), length),
  base: fc.oneof(record({ diameter: length }), record({ width: length, depth: length })),
  range: fc.option(length),
  attack: record({ I: attack, V: attack, W: attack }),
  recovery: die,
  doubles: fc.option(effect('doubles')),
  event: fc.option(event),
  silhouette: one(...SILHOUETTES),
  family: one(undefined, ...FAMILIES),
  picture: one(undefined, undefined, `${'d6'.repeat(32)}.webp`),
  description: prose,
});
const roster = fc.uniqueArray(profile, { minLength: 1, maxLength: 4, selector: ({ name }) => name });

const locale = one('en-GB', 'de-DE', 'de-CH');

async function readBack(profiles, locale) {
  const read = await imported(Buffer.from(troopsAsCsv(profiles, locale)));
  expect(read.problems).toEqual([]);
  return read.profiles.map((written) => writtenProfile.parse(written));
}

test('the starter roster reads back equal', async () => {
  expect(await readBack(starterRoster(), 'en-US')).toEqual(starterRoster());
});

test('any roster that the editor can make reads back equal', async () => {
  const property = fc.asyncProperty(roster, locale, async (profiles, locale) => {
    expect(await readBack(profiles, locale)).toEqual(profiles);
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});

test('no cell is a formula, whichever separator the spreadsheet expects', () => {
  const property = fc.property(roster, locale, (profiles, locale) => {
    const text = troopsAsCsv(profiles, locale);
    const [delimiter, others] = locale === 'en-GB' ? [',', /[;\t\n]/] : [';', /[,\t\n]/];
    const cells = [...Papa.parse(text, { delimiter }).data.flat(), ...text.split(others)];
    expect(cells.filter((cell) => /^[" ]*[=+\-@＝]/.test(cell))).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test.each([
  [['en-US', 'es-MX', 'ja', 'zh-Hans-CN', 'en-US@posix', 'C', ''], ',', '12.5,4x2.5'],
  [['de-DE', 'fr-CA', 'pt-BR', 'ru', 'sr-Latn-RS', 'pl_PL.UTF-8'], ';', '12,5;4x2,5'],
  [['de-CH'], ';', '12.5;4x2.5'],
])('under %j the separator is %j, and lengths state their unit', (locales, separator, lengths) => {
  const troop = { ...starterRoster()[0], name: 'Mk 1.5', type: 'I', move: 12.5, base: { width: 4, depth: 2.5 } };
  for (const each of locales) {
    const [header, first] = troopsAsCsv([troop], each).split('\r\n');
    expect(header, each).toContain(['\ufeffName', 'Type', 'Move (cm)', 'Base (cm)', 'Range (cm)'].join(separator));
    expect(first, each).toContain(['Mk 1.5', 'I', lengths].join(separator));
  }
});
