import { expect, test } from 'vitest';
import { HEADER, imported, PROFILE, row, table } from '../testing/files';

const ROWS = [HEADER, row()];

test.each(
  Object.entries({
    'semicolons under a title of commas': `One, two, three, four\n${table([HEADER, row({ Move: '13,0' })], ';')}`,
    'a sep= line': `sep=^\r\n${table(ROWS, '^')}`,
    'old Mac line ends': table(ROWS).replace('\n', '\r'),
    'spaces around quoted cells': table(ROWS.map((cells) => cells.map((cell) => ` "${cell}" `))),
    Markdown: table(
      [HEADER, HEADER.map(() => ':--'), row()].map((cells) => ['', ...cells, '']),
      ' | ',
    ),
    'bare separators past the limit of rows': table(ROWS) + '\n,,,'.repeat(6000),
  }),
)('splits %s', async (_, text) => {
  const { profiles, findings } = await imported(text);
  expect({ profiles, findings }).toEqual({ profiles: [PROFILE], findings: [] });
});

test.each([
  [',', '"Slow, ""steady"",\nsure"', 'Slow, "steady",\nsure'],
  ['\t', '"Mad" dogs', '"Mad" dogs'],
])('with %j between cells, reads %j', async (separator, Description, description) => {
  expect((await imported(table([HEADER, row({ Description })], separator))).profiles).toMatchObject([{ description }]);
});

test.each([
  ['**Rifles**', 'Rifles'],
  ['[_Rifles_](https://example.org/a_b)', 'Rifles'],
  ['~~Levy~~ `Rifles`', 'Rifles'],
  ['Tin<br>Cans &amp; Co \\| 2\\*', 'Tin Cans & Co | 2*'],
  ['mk_1_b <Elite>', 'mk_1_b <Elite>'],
])('reads %j in a Markdown table as it is rendered', async (Name, name) => {
  const rows = [HEADER.map((heading) => `**${heading}**`), HEADER.map(() => '---'), row({ Name, Move: '*13*' })];
  expect((await imported(table(rows, ' | '))).profiles).toEqual([{ ...PROFILE, name }]);
});

test('leaves stars alone in a table that is not Markdown', async () => {
  expect((await imported(table([HEADER, row({ Name: '*Rifles*' })]))).profiles).toMatchObject([{ name: '*Rifles*' }]);
});

test('an open quotation mark does not swallow the rows after it', async () => {
  const { problems } = await imported(table([HEADER, row({ Description: '"Slow' }), row({ Name: 'Scouts' })]));
  expect(problems).toEqual([expect.stringMatching(/^row 2: A cell opens with a quotation mark/)]);
});

test('megabytes of quotation marks are a problem, not a crash', async () => {
  expect((await imported(`,"${'""'.repeat(4_000_000)}`)).problems).toEqual([expect.stringContaining('quotation')]);
});

test.each([
  ['5,000 rows', table(ROWS) + '\nx'.repeat(4999)],
  ['200 columns', `${table(ROWS)}${','.repeat(200)}x`],
  ['10 MB', 'x'.repeat(10 * 2 ** 20 + 1)],
])('refuses more than %s', async (limit, text) => {
  expect((await imported(text)).problems).toEqual([expect.stringContaining(`limit of ${limit}`)]);
});
