import { describe, expect, test } from 'vitest';
import { DECK } from '#shared/cards';
import { battleRules } from '../games/battle/rules/rules';
import { act, allowAnyway, codesOf, draw, enter, gameOf, submit } from '../games/battle/testing/games';
import { attack, battleWith, move, unit } from '../games/battle/testing/positions';
import { unitOf } from '../games/battle/rules/units';
import { Game } from './game';
import { logOf } from '../games/battle/testing/views';

const start = (details = {}, r1 = {}) =>
  battleWith(
    [
      unit('r1', [10, 10], { doubles: 'pierce d4 on target', ...r1 }),
      unit('r2', [20, 10]),
      unit('b1', [10, 50]),
      unit('b2', [20, 50]),
    ],
    details,
  );

const b1 = (game) => unitOf(game.state, 'b1');
const set = (id, changes) => ({ do: 'set-unit', unit: id, changes });
const reopen = (record) => new Game(battleRules, JSON.parse(JSON.stringify(record)));

function attacking(...faces) {
  const game = gameOf(start());
  submit(game, attack('r1', 'b1'));
  if (faces.length > 0) enter(game, ...faces);
  return game;
}

describe('a command under way', () => {
  test('changes nothing until its last answer', () => {
    const game = attacking(3, 3);
    expect(b1(game)).toMatchObject({ temporary: 0, permanent: 0 });
    enter(game, 4);
    expect(b1(game)).toMatchObject({ temporary: 3, permanent: 4 });
  });

  test('keeps a typed die when it is revised, and when the app rolls the other', () => {
    const game = attacking(6);
    submit(game, attack('r1', 'b1', ['r2']));
    act(game, 'chance');
    expect(game.underWay.state.units[2].temporary).toBe(8);
  });

  test('takes no part of an answer that has a bad die in it', () => {
    const game = attacking();
    expect(codesOf(game.act({ do: 'answer', answers: { 'attack-1': 3, 'attack-2': 7 } }))).toEqual(['bad-roll']);
    expect(game.underWay.answers).toEqual({});
  });

  test('is at the same ask after a restart', () => {
    const game = reopen(attacking(3, 3).record);
    expect(game.underWay.open.dice).toMatchObject([{ die: 4 }]);
    enter(game, 2);
    expect(b1(game)).toMatchObject({ temporary: 3, permanent: 2 });
  });

  test('is dropped on opening, with the reason, if the rules no longer accept it; the reason is given once', () => {
    const game = reopen({ ...attacking(3).record, start: start({}, { red: true }) });
    expect([game.underWay, codesOf(game.dropped)]).toEqual([null, ['has-token']]);
    submit(game, { do: 'pass' });
    expect(game.dropped).toEqual([]);
  });

  test('never has its choice made by chance', () => {
    const game = gameOf(start({}, { doubles: 'red token on enemy' }));
    submit(game, attack('r1', 'b1'));
    enter(game, 2, 2);
    expect(codesOf(game.act({ do: 'chance' }))).toEqual(['bad-choice']);
  });
});

describe('allowing anyway', () => {
  test('needs every refusal to be named, and is kept with the entry', () => {
    const game = gameOf(start({}, { yellow: true }));
    const command = move('r1', [10, 30]);
    const [token] = game.act({ do: 'submit', command });
    expect(codesOf(game.act({ do: 'submit', command, waive: [token.id] }))).toEqual(['has-token', 'too-far']);
    allowAnyway(game, command);
    expect(game.record.entries[0].waived.map(({ title }) => title)).toEqual(['Has a yellow token', '5 cm too far']);
  });

  test('does not cover an unknown unit', () => {
    const game = gameOf(start());
    const command = move('r9', [10, 12]);
    const waive = game.act({ do: 'submit', command }).map(({ id }) => id);
    expect(codesOf(game.act({ do: 'submit', command, waive }))).toEqual(['bad-choice']);
  });

  test('is forgotten if a correction makes the command legal before it is rolled', () => {
    const game = gameOf(start({}, { yellow: true }));
    allowAnyway(game, attack('r1', 'b1'));
    submit(game, set('r1', { yellow: false }));
    expect(game.underWay.waived).toEqual([]);
  });
});

describe('an aside during an attack', () => {
  test('leaves the attack and its die standing, and is undone first', () => {
    const game = attacking(5);
    submit(game, set('b1', { permanent: 4 }));
    expect(game.underWay.answers).toEqual({ 'attack-1': 5 });
    act(game, 'undo');
    expect([b1(game).permanent, game.underWay.answers]).toEqual([0, { 'attack-1': 5 }]);
    act(game, 'undo');
    expect(game.underWay.answers).toEqual({});
    act(game, 'undo');
    expect([game.underWay, game.canUndo]).toEqual([null, false]);
  });

  test('loses a die that no longer fits', () => {
    const game = attacking(5);
    submit(game, set('r1', { permanent: 10 }));
    expect([game.underWay.open.dice[0].die, game.underWay.answers]).toEqual([4, {}]);
  });

  test('drops the attack, with the reason, if it makes it illegal', () => {
    const game = attacking(5);
    submit(game, set('r1', { red: true }));
    expect([game.underWay, codesOf(game.dropped)]).toEqual([null, ['has-token']]);
  });
});

test('a prompt that nobody has touched is dropped without a word', () => {
  const game = gameOf(start({ phase: 'event' }));
  submit(game, { do: 'set-result', outcome: 'draw' });
  expect([game.underWay, game.dropped]).toEqual([null, []]);
});

test('a correction leaves alone what it gives as undefined', () => {
  const game = gameOf(start());
  submit(game, set('b1', { at: undefined, temporary: undefined, red: true }), {
    do: 'set-options',
    changes: { cover: undefined },
  });
  expect(b1(game)).toMatchObject({ at: [10, 50, 0], temporary: 0, red: true });
  expect(game.state.options.cover).toBe(0);
});

describe('undo', () => {
  test('to a step keeps what followed from it by itself, drops the command under way, and can be redone', () => {
    const game = gameOf(start());
    submit(game, move('r1', [10, 20]));
    const moved = game.state;
    draw(game, '9C');
    submit(game, move('b1', [10, 40]));
    draw(game, '8C');
    const end = game.state;
    submit(game, attack('r2', 'b2'));
    expect(game.act({ do: 'undo', to: 1 })).toEqual([]);
    expect([game.state, game.underWay.open.kind]).toEqual([moved, 'card']);
    expect(codesOf(game.act({ do: 'undo', to: 1 }))).toEqual(['bad-choice']);
    for (let step = 0; step < 3; step++) act(game, 'redo');
    expect(game.state).toEqual(end);
  });

  test('crosses a recovery that took no click, and so does redo', () => {
    const game = gameOf(start());
    submit(game, move('r1', [10, 20]));
    expect(game.state).toMatchObject({ side: 'blue', phase: 'event' });
    const end = game.state;
    act(game, 'undo');
    expect(game.state).toEqual(start());
    act(game, 'redo');
    expect(game.state).toEqual(end);
    expect(game.underWay.open.kind).toBe('card');
  });

  test('crosses a recovery that was asked for by hand and then had nothing to roll', () => {
    const game = gameOf(start({ phase: 'recovery' }, { temporary: 3 }));
    submit(game, { do: 'recover' }, set('r1', { temporary: 0 }));
    expect(game.state.side).toBe('blue');
    act(game, 'undo');
    expect([game.state.side, unitOf(game.state, 'r1').temporary]).toEqual(['red', 3]);
  });

  test('and redo outlive a restart', () => {
    const game = attacking(2, 5);
    act(game, 'undo');
    const reopened = reopen(game.record);
    act(reopened, 'redo');
    expect(b1(reopened).temporary).toBe(5);
  });

  test('and then a different action leaves nothing to redo', () => {
    const game = attacking(2, 5);
    act(game, 'undo');
    submit(game, { do: 'pass' });
    expect(codesOf(game.act({ do: 'redo' }))).toEqual(['bad-choice']);
  });

  test('and drawing again gives the same card, which differs from game to game', () => {
    const cards = [1, 2, 3, 4, 5].map((seed) => {
      const game = gameOf(start({ phase: 'event' }), seed);
      act(game, 'chance');
      const { drawn } = game.state;
      act(game, 'undo');
      expect(game.state.drawn).toEqual([]);
      act(game, 'chance');
      expect(game.state.drawn).toEqual(drawn);
      return drawn[0];
    });
    expect(new Set(cards).size).toBeGreaterThan(2);
  });
});

describe('retyping', () => {
  test('a die redoes the sum, and adds no entry', () => {
    const game = attacking(2, 5);
    const { cursor } = game.timeline;
    act(game, { do: 'retype', answers: { 'attack-2': 1 } });
    expect([b1(game).temporary, game.timeline.cursor]).toEqual([2, cursor]);
  });

  test('into doubles asks for the effect’s die, and out of them takes the effect back', () => {
    const game = attacking(2, 5);
    act(game, { do: 'retype', answers: { 'attack-1': 5 } });
    enter(game, 3);
    expect(b1(game)).toMatchObject({ temporary: 5, permanent: 3 });
    act(game, { do: 'retype', answers: { 'attack-1': 6 } });
    expect(b1(game)).toMatchObject({ temporary: 6, permanent: 0 });
  });

  test('a face that the die lacks leaves the result as it was', () => {
    const game = attacking(2, 5);
    expect(codesOf(game.act({ do: 'retype', answers: { 'attack-1': 9 } }))).toEqual(['bad-roll']);
    expect(b1(game).temporary).toBe(5);
  });
});

describe('rolling again', () => {
  test('draws a fresh card in place of the last', () => {
    const game = gameOf(start({ phase: 'event' }));
    act(game, 'chance');
    const seen = new Set();
    for (let times = 0; times < 10; times++) {
      act(game, 'again');
      expect(game.state.drawn).toHaveLength(1);
      seen.add(game.state.drawn[0]);
    }
    expect(seen.size).toBeGreaterThan(5);
  });

  test('rolls only the last roll of a command', () => {
    const game = attacking(3, 3);
    enter(game, 1);
    const seen = new Set();
    for (let times = 0; times < 30; times++) {
      act(game, 'again');
      expect(b1(game).temporary).toBe(3);
      seen.add(b1(game).permanent);
    }
    expect([...seen].sort()).toEqual([1, 2, 3, 4]);
  });
});

describe('the deck', () => {
  const without = (drawn) => gameOf({ ...start({ phase: 'event' }), drawn });

  test('refuses a card that is out, and says that it can be allowed', () => {
    const refusals = without(['2C', '3C']).act({ do: 'answer', answers: { card: { card: '2C' } } });
    expect(refusals).toMatchObject([{ code: 'card-drawn', waivable: true }]);
  });

  test.each([
    ['reshuffle', ['2C']],
    ['allow', ['2C', '3C']],
  ])('takes it with "%s"', (ifDrawn, drawn) => {
    const game = without(['2C', '3C']);
    draw(game, '2C', ifDrawn);
    expect(game.state).toMatchObject({ drawn, phase: 'action' });
  });

  test('gives the app only a card that is left, and is whole again after the last', () => {
    const game = without(DECK.filter((card) => card !== '9D'));
    act(game, 'chance');
    expect(game.lastAsked[0].answers).toEqual({ card: { card: '9D' } });
    expect(game.state.drawn).toEqual([]);
  });
});

test('one die can be rolled afresh while the other stands, and the log says so', () => {
  const seconds = new Set();
  const game = gameOf(start({}, { doubles: undefined }));
  submit(game, attack('r1', 'b1'));
  enter(game, 3, 5);
  for (let again = 0; again < 30; again++) {
    act(game, { do: 'again', key: 'attack-2' });
    const { answers } = game.timeline.lastDecision.entry;
    expect(answers['attack-1']).toBe(3);
    seconds.add(answers['attack-2']);
  }
  expect(seconds.size).toBeGreaterThan(3);
  expect(logOf(game).lines.at(-1)).toMatchObject({
    override: true,
    text: expect.stringContaining('afresh'),
  });
});
