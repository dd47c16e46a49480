import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hiding, newOpponentSheet, newThreat, opponentFrom, revealing } from '#shared/scuffle/sheets';
import { OUTLOOKS } from '#shared/scuffle/terms';
import { example, onTv, table } from '../testing/games';

const sent = ({ game }) => JSON.stringify(onTv(game, 'A scuffle'));

test('the dice show at once, and Harm and the story only when confirmed', () => {
  const at = table();
  at.round('evenly-matched', 1, 3, 5);
  at.roll(9, 2);
  const before = sent(at);
  expect(JSON.parse(before).attempt).toMatchObject({
    d20: 9,
    d6: 2,
    needed: 15,
    result: { success: false, twist: 'snag' },
  });
  at.revise({ edits: { harmTaken: 1, harmDealt: 2, heat: 3, story: 'The roof falls in', tag: 'Rubble' } });
  expect(sent(at)).toBe(before);
  at.confirm();
  expect(JSON.parse(sent(at)).previous.consequences).toEqual([
    'Quinn takes 1 Harm',
    'Ravenous Bugblatter Beast takes 2 Harm',
    'The roof falls in',
  ]);
});

test('an opponent can be shown without its figures', () => {
  const [beast] = example().opponents;
  const at = table({ opponents: [{ ...beast, shown: 'name' }] });
  expect(JSON.parse(sent(at)).opponents).toMatchObject([{ name: 'Ravenous Bugblatter Beast', figures: null }]);
  expect(sent(at)).not.toMatch(/Scary|Shredded/);
});

test('a turn against a hidden opponent names neither it nor the Harm that it took', () => {
  const lurker = { ...opponentFrom('lurker', newOpponentSheet('Lurker', 5, 1)), shown: 'hidden' };
  const at = table({ opponents: [lurker] });
  at.round('evenly-matched', 5, 6, 6);
  at.revise({ facing: { kind: 'opponent', id: 'lurker' } });
  at.roll(20, 5);
  expect(JSON.stringify([sent(at), at.plan().rolled.prompts])).not.toMatch(/lurker/i);
  at.confirm();
  expect(at.game.state.last.facing.id).toBe('lurker');
  expect(at.plan().command.facing).toBeNull();
  at.submit({ do: 'set-ending', ending: 'Over' });
  expect(at.gumption('lurker')).toBe(4);
  expect(sent(at)).not.toMatch(/lurker|"harmDealt":1/i);
});

test('whatever is hidden or noted, the same play sends the TV the same views', () => {
  const secrets = fc.record({
    note: fc.string(),
    opponents: fc.array(fc.tuple(fc.string(), fc.integer({ min: 1, max: 9 })), { maxLength: 3 }),
    threats: fc.array(fc.tuple(fc.string(), fc.nat(3)), { maxLength: 3 }),
  });
  const viewsWith = ({ note, opponents, threats }, outlooks) => {
    const open = example();
    const at = table({
      note,
      board: true,
      opponents: [
        ...opponents.map(([name, max], index) => ({
          ...opponentFrom(`o${index}`, newOpponentSheet(name, max, max)),
          shown: 'hidden',
        })),
        ...open.opponents.map((each) => ({ ...each, harm: 1, note })),
      ],
      threats: [
        ...threats.map(([name, countdown], index) => ({ ...newThreat(`t${index}`, name, countdown), hidden: true })),
        ...open.threats.map((each) => ({ ...each, note })),
      ],
    });
    const views = [];
    const step = (play) => views.push((play(), sent(at)));
    for (const outlook of outlooks) {
      step(() => at.submit({ do: 'round', outlook }));
      if (at.game.underWay) step(() => at.act({ do: 'chance' }));
      while (at.plan()) {
        step(() => at.revise({ response: at.plan().responses[0] }));
        step(() => at.act({ do: 'chance' }));
        const [first, second] = at.plan().rolled.prompts;
        if (first) step(() => at.revise({ edits: { offer: [first.story, second.story] } }));
        step(at.confirm);
      }
    }
    step(() => at.submit({ do: 'set-ending', ending: 'Over' }));
    while (at.game.canUndo) step(() => at.act({ do: 'undo' }));
    return views;
  };
  const outlooks = fc.array(fc.constantFrom(...OUTLOOKS), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(secrets, outlooks, (hidden, rounds) => {
      expect(viewsWith(hidden, rounds)).toEqual(viewsWith({ note: '', opponents: [], threats: [] }, rounds));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each([{ shown: 'hidden' }, { name: 'A kindly old man' }])(
  'the title stops naming an opponent who is changed to %j',
  (changes) => {
    const at = table();
    const [{ id, name }] = at.game.state.opponents;
    expect(onTv(at.game, name).title).toBe(name);
    at.submit({ do: 'edit-opponent', who: id, changes });
    expect(JSON.stringify(onTv(at.game, name))).not.toContain('Bugblatter');
  },
);

test('an opponent shown without its figures comes out of hiding without them', () => {
  const at = table({ opponents: [{ ...example().opponents[0], shown: 'name' }] });
  const toggle = () => {
    const [beast] = at.game.state.opponents;
    at.submit({
      do: 'edit-opponent',
      who: beast.id,
      changes: beast.shown === 'hidden' ? revealing(beast) : hiding(beast),
    });
    return JSON.parse(sent(at)).opponents;
  };
  expect(toggle()).toEqual([]);
  expect(toggle()).toMatchObject([{ figures: null }]);
});

test('between rounds nobody has a situation, and the last result stays', () => {
  const at = table({ heroes: example().heroes.slice(0, 1) });
  at.round('evenly-matched', 6);
  at.roll(20, 3);
  at.confirm();
  expect(JSON.parse(sent(at))).toMatchObject({ heroes: [{ situation: null, faces: [] }], previous: { d20: 20 } });
});
