import { expect, test } from 'vitest';
import { newOpponentSheet, opponentFrom } from '#shared/scuffle/sheets';
import { battleKind } from '../games/battle/kind';
import { attack, battleWith, endless, move, unit } from '../games/battle/testing/positions';
import { LoadedGame } from '../games/loaded-game';
import { scuffleKind } from '../games/scuffle/kind';
import { example } from '../games/scuffle/testing/games';
import { requestsOn } from '../ipc/testing/requests';
import { temporaryFolder } from '../storage/testing/folder';

/** Each action gives what was heard of it, as "name@milliseconds". */
async function listening(kind, state, sound = 'on') {
  const app = await requestsOn(temporaryFolder().store());
  const { ask, presenter, session } = app;
  const heard = [];
  presenter.onSound = (cues) =>
    heard.push(...(cues.length > 0 ? cues.map(({ name, after }) => `${name}@${after}`) : ['hush']));
  const request = async (...asked) => {
    const reply = await ask(...asked);
    expect(reply?.verdict?.refusals ?? []).toEqual([]);
    return heard.splice(0).join(' ');
  };
  const prefer = (changes) => request('tv.prefer', { ...presenter.state.preferences, ...changes });
  if (sound) await prefer({ sound });
  const { id } = await session.startGame('Tonight', LoadedGame.start(kind, state));
  const act = (intent) => request('game.act', { intent });
  const open = () => session.loaded.game.underWay.open;
  return {
    id,
    request,
    prefer,
    act,
    submit: (command) => act({ do: 'submit', command }),
    answer: (value) => act({ do: 'answer', answers: { [open().key]: value } }),
    roll: (...faces) =>
      act({ do: 'answer', answers: Object.fromEntries(open().dice.map(({ key }, at) => [key, faces[at]])) }),
  };
}

const skirmish = (red = {}, blue = {}) => battleWith([unit('r1', [10, 10], red), unit('b1', [10, 50], blue)]);
const longer = () =>
  endless(battleWith([unit('r1', [10, 10]), unit('r2', [30, 10]), unit('b1', [10, 50]), unit('b2', [50, 50])]));

test.each([
  ['infantry', 'infantry'],
  ['heavy-infantry', 'infantry'],
  ['tank', 'gun'],
  ['light-vehicle', 'gun'],
  ['artillery', 'rockets'],
  ['walker', 'walker'],
])('%s is heard as %s, once its dice have landed', async (silhouette, shot) => {
  const battle = skirmish();
  battle.units[0].profile = { ...battle.units[0].profile, silhouette };
  const at = await listening(battleKind, battle);
  expect(await at.submit(attack('r1', 'b1'))).toBe('');
  expect(await at.roll(2, 5)).toBe(`dice@0 ${shot}@600`);
  expect(await at.act({ do: 'chance' })).toMatch(/^card@0/);
});

test('a move is heard, and so are a kill and the victory that it brings', async () => {
  const at = await listening(battleKind, skirmish({ permanent: 15 }));
  const heard = await at.submit(move('r1', [10, 12]));
  expect(heard).toMatch(/^move@0 (dice@\d+ )?kill@\d+ victory@\d+$/);
});

test('undo, redo, a replay and opening a game are silent', async () => {
  const at = await listening(battleKind, longer());
  expect(await at.submit(move('r1', [10, 15]))).toBe('move@0');
  expect(await at.act({ do: 'undo' })).toBe('hush');
  expect(await at.act({ do: 'redo' })).toBe('');
  expect(await at.request('replay.look', { step: 0, by: 0, onTv: true })).toBe('');
  expect(await at.request('replay.end')).toBe('');
  await at.request('home');
  expect(await at.request('game.open', { id: at.id })).toBe('');
});

test('a hidden unit moves in silence, and hiding or revealing one plays nothing again', async () => {
  const at = await listening(battleKind, longer());
  await at.submit({ do: 'set-hidden', unit: 'r2', hidden: true });
  expect(await at.submit(move('r2', [30, 15]))).toBe('');
  await at.answer({ card: '2C' });
  expect(await at.submit(move('b1', [10, 45]))).toBe('move@0');
  expect(await at.answer({ card: '3C' })).toBe('card@0');
  for (const [who, hidden] of [
    ['b1', true],
    ['r2', false],
    ['b1', false],
  ])
    expect(await at.submit({ do: 'set-hidden', unit: who, hidden })).toBe('');
});

test.each([
  ['tv.freeze', { on: true }, { on: false }],
  ['tv.black-out', { on: true }, { on: false }],
  ['tv.show', { kind: 'title' }, { kind: 'game' }],
])('%s ends the sound, and what happens behind it is never heard', async (name, begin, end) => {
  const at = await listening(battleKind, longer());
  await at.submit(move('r1', [10, 15]));
  expect(await at.request(name, begin)).toBe('hush');
  expect(await at.answer({ card: '2C' })).toBe('');
  expect(await at.request(name, end)).toBe('');
  expect(await at.submit(move('b1', [10, 45]))).toBe('move@0');
});

test.each([null, 'muted'])('nothing is heard while the sound is %s', async (sound) => {
  const at = await listening(battleKind, longer(), sound);
  expect(await at.submit(move('r1', [10, 15]))).toBe('');
});

test('a scuffle has dice, Snags, Benefits, kills and an ending, and a hidden opponent falls in silence', async () => {
  const lurker = { ...opponentFrom('lurker', newOpponentSheet('Lurker', 5, 1)), shown: 'hidden' };
  const at = await listening(scuffleKind, example({ carries: false, opponents: [...example().opponents, lurker] }));
  const takeOut = (who) => at.submit({ do: 'set-gumption', who, gumption: 0, reason: '' });
  await at.submit({ do: 'round', outlook: 'evenly-matched' });
  expect(await at.roll(1, 1, 1)).toBe('dice@0');
  expect(await at.roll(20, 5)).toBe('dice@0 benefit@600');
  expect(await at.answer(true)).toBe('');
  expect(await at.roll(2, 2)).toBe('dice@0 snag@600');
  expect(await at.answer(true)).toBe('kill@0');
  expect(await takeOut('lurker')).toBe('');
  expect(await takeOut('beast')).toBe('kill@0');
  expect(await at.submit({ do: 'set-ending', ending: 'The crew won' })).toBe('victory@0');
});

test('with no animations, an attack is one sound, at once', async () => {
  const { prefer, submit, roll } = await listening(battleKind, endless(skirmish()));
  await prefer({ reducedMotion: true });
  await submit(attack('r1', 'b1'));
  expect(await roll(1, 2)).toBe('infantry@0');
});
