import { expect, test } from 'vitest';
import { itemsOf, nightsOf } from './pages';

const at = (day, hour) => new Date(2026, 11, day, hour).toISOString();
const game = (title, playedAt, more = {}) => ({
  kind: 'battle',
  title,
  playedAt,
  mission: 'Ore',
  note: '',
  unseen: false,
  standing: { text: 'Pitched Battle', result: null },
  ...more,
});

const campaign = {
  games: [
    game('Early', at(18, 20)),
    game('Small hours', at(19, 1), { note: 'Zoë kept the egg' }),
    game('Next mission', at(19, 2), { mission: 'Ice' }),
    game('Next day', at(19, 15), { mission: 'Ice' }),
    game('Ambush', at(20, 9), { unseen: true }),
  ],
  notes: [{ id: 'n', at: at(18, 21), mission: 'Ore', text: 'The harbour is closed' }],
};
const names = (items) => items.map((item) => item.game?.title ?? item.note.text);

test('the journal goes by night and mission, latest first, and play after midnight belongs to the evening before', () => {
  expect(nightsOf(itemsOf(campaign, '')).map(({ date, mission, items }) => [date, mission, names(items)])).toEqual([
    ['Saturday 19 December 2026', 'Ice', ['Next day']],
    ['Friday 18 December 2026', 'Ice', ['Next mission']],
    ['Friday 18 December 2026', 'Ore', ['Small hours', 'The harbour is closed', 'Early']],
  ]);
});

test.each([
  ['EGG zoe', ['Small hours']],
  ['harbour', ['The harbour is closed']],
  ['ice friday', ['Next mission']],
  ['ambush', []],
])('a search for "%s"', (search, found) => {
  expect(names(itemsOf(campaign, search))).toEqual(found);
});

test('a game dated years ahead goes where it was played', () => {
  const games = [
    game('Wrong clock', '2036-01-01T20:00:00.000Z', { played: 1 }),
    game('Tonight', at(18, 20), { played: 2 }),
  ];
  expect(names(itemsOf({ games, notes: [] }, ''))).toEqual(['Tonight', 'Wrong clock']);
});
