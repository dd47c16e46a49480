import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseEffect } from '#shared/battle/effects';
import { profile } from '#shared/battle/model';
import { writtenProfile } from '#shared/battle/written';
import { formatDicePair, parseDicePair } from '#shared/dice';
import { dicePair } from '#shared/schemas';
import { HEADER, imported, mapFile, row, table, workbook } from './testing/files';
import { readAttack } from '#shared/troops/notation';

const runs = (numRuns) => ({ seed: 5, numRuns });
const anything = fc.string({ unit: 'binary', maxLength: 4 });

/** One choice from each list of words, with now and then something else in its place. */
const near = (...slots) =>
  fc
    .tuple(...slots.map((words) => fc.oneof({ arbitrary: fc.constantFrom(...words.split('|')), weight: 9 }, anything)))
    .map((words) => words.join(''));

const attacks = near('2|1||3', 'd|D| d', '4|6|10|7|06', '||+d8| d20|,d12|+1', '| | (', 'H|l|A|high|', '|)');
const effects = near(
  'damage |Pierce |repair |ready|red token',
  '|2|d6|d7|9999',
  ' on |  ON ',
  'self|target|enemy',
  '| I/V| X',
);

const damaged = (bytes) =>
  fc
    .array(fc.tuple(fc.nat(bytes.length), fc.nat(3), fc.oneof(anything, near('"|,|\n|-|9|e9|[|null'))), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce(
        (file, [at, cut, put]) => Buffer.concat([file.subarray(0, at), Buffer.from(put), file.subarray(at + cut)]),
        Buffer.from(bytes),
      ),
    );

function expectClear({ problems }) {
  for (const problem of problems) expect(problem).toMatch(/^[^\n]{10,600}\.$/s);
}

async function expectPlayableOrRefused(content) {
  const read = await imported(content);
  expectClear(read);
  expect(read.problems.length + (read.profiles?.length ?? 0)).toBeGreaterThan(0);
  for (const written of read.profiles ?? []) profile.parse(writtenProfile.parse(written));
}

test('dice that are read are real, read back equal, and mean the same in a table', () => {
  const property = fc.property(attacks, (text) => {
    const pair = parseDicePair(text);
    fc.pre(pair !== null);
    expect(parseDicePair(formatDicePair(pair))).toEqual(dicePair.parse(pair));
    expect(readAttack(text.toLowerCase())).toEqual({ ok: true, value: formatDicePair(pair) });
  });
  fc.assert(property, { ...runs(300), maxSkipsPerRun: 500 });
});

test('any text is an effect that can be saved, or a note in the same words', () => {
  const property = fc.property(effects, fc.constantFrom('doubles', 'event'), (text, of) => {
    const effect = profile.shape.doubles.parse(parseEffect(text, of));
    if (effect.kind === 'note') expect(effect.text).toBe(text.trim());
    else expect(text.toLowerCase()).toContain(effect.kind);
  });
  fc.assert(property, runs(2000));
});

test('a table with any cell changed is playable or refused', async () => {
  const cells = fc.oneof(attacks, effects, near('|-|1|4|0', '0|.|,|e|x', '5|000|0000001', '| mm|"'));
  const property = fc.asyncProperty(fc.constantFrom(...HEADER), cells, (heading, cell) =>
    expectPlayableOrRefused(table([HEADER, row({ [heading]: cell })], '\t')),
  );
  await fc.assert(property, runs(400));
});

test('a damaged table or workbook is playable or refused', async () => {
  const rows = [HEADER, row(), row({ Name: 'Scouts' })];
  await fc.assert(fc.asyncProperty(damaged(Buffer.from(table(rows))), expectPlayableOrRefused), runs(300));
  await fc.assert(fc.asyncProperty(damaged(await workbook({ rows })), expectPlayableOrRefused), runs(60));
});

test('a damaged map has its walls on its picture, or is refused', async () => {
  const property = fc.asyncProperty(damaged(mapFile()), async (bytes) => {
    const map = await imported(bytes, {}, 'map.uvtt');
    expectClear(map);
    for (const point of map.walls?.flat() ?? []) {
      expect(point.every((value, axis) => value >= -0.001 && value <= map.squares[axis] + 0.001)).toBe(true);
    }
  });
  await fc.assert(property, runs(1000));
});
