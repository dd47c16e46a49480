// Two clubs play one campaign with the same luck. Their plans differ only in what the players do not know.
import { expect, test } from 'vitest';
import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { pickerFrom } from '../../engine/testing/picker';
import { readyPlan } from '../ready/plan';
import { evening } from './testing/evening';

const MOVES = 30;
const ENDINGS = {
  battle: ['red', 'blue', 'draw'],
  scuffle: ['The crew won', 'The crew was captured', 'The crew did it', 'Something else'],
};

/** The ready plan, with a secret of every kind. Each has the word in it. */
function withSecrets(plan, word) {
  const [secret, unmet] = [`${word} is true`, { is: 'only if', flag: `${word} never happens` }];
  const lair = { ...structuredClone(plan.places[1]), id: word, name: `${word} lair`, begins: 'secret' };
  for (const place of plan.places) {
    place.notes = `${word} note`;
    place.owes.unshift({ flag: secret, text: `${word} follows` }, { flag: unmet.flag, text: word });
    for (const { flags } of place.outcomes) flags.push({ flag: secret, on: true });
    place.outcomes.push({ id: word, label: `${word} ending`, flags: [{ flag: word, on: true }], opens: [word] });
    const { kind, prepared } = place.game;
    if (kind === 'scuffle') {
      prepared.threats = [{ ...prepared.threats[0], id: word, name: word, proviso: unmet }, ...prepared.threats];
      continue;
    }
    const effects = [
      { kind: 'announce', what: 'A bell rings' },
      { kind: 'set', what: `${word} by rule` },
    ];
    const bell = { id: 'bell', name: 'Bell', when: { is: 'by hand' }, effects, once: false, knownTo: ['red', 'blue'] };
    prepared.specialRules.unshift(
      { ...bell, proviso: { is: 'unless', flag: unmet.flag } },
      { ...bell, id: word, name: word, proviso: unmet },
    );
    prepared.rules.events.unshift({ ...prepared.rules.events[0], name: word, proviso: unmet });
    prepared.readyForces.red.unshift({ ...prepared.readyForces.red[0], at: [3, 3, word.length], proviso: unmet });
  }
  plan.places.splice(word.length % 4, 0, { ...lair, at: [word.length / 20, 0.1] });
  return { ...plan, secretFlags: [secret] };
}

/** Everything that the players could see. Ids and times differ from one folder to the next. */
async function shownBy(plan, seed, word, moves) {
  const { ask, session, sent, submit, end, state, flags } = await evening();
  const [pick, seen] = [pickerFrom(seed), []];
  await ask('plan.ready-campaign');
  await ask('plan.save', { plan, label: word });

  async function playOn() {
    const offer = pick.one((await ask('home')).plan.offers);
    if (!offer) return;
    const { place, status, holds } = offer;
    if (status === 'ended') {
      await ask('plan.confirm', { place, outcome: `outcome-${pick.whole(1, 3)}` });
      return;
    }
    await ask('plan.play', { place });
    if (holds === 'battle') {
      await submit({ do: 'set-turn', side: 'red', phase: 'action' });
      await submit({ do: 'fire-rule', rule: 'bell' });
      await ask('tv.show', { kind: 'briefing', title: '', text: '' });
      expect(state().flagged).not.toEqual([]);
    }
    await end(pick.one(ENDINGS[holds]));
  }

  async function reopen() {
    const game = pick.one((await ask('home')).campaign.games.toSorted((a, b) => a.title.localeCompare(b.title)));
    if (!game) return;
    await ask('game.open', { id: game.id });
    await ask('game.act', { intent: { do: pick.one(['undo', 'redo']) } });
  }

  async function leanOver() {
    await ask('app.view-as', { viewer: AS_PUBLIC });
    if (session.isPlaying) {
      const { id } = session.game;
      seen.push(await ask('game.view'), await ask('report.gather', { id, secrets: true }), await ask('plan.sequel'));
    }
    const { plan: offered, party } = await ask('home');
    seen.push(offered, party, await ask('plan.open'), await ask('plan.flags'), (await ask('lab.open')).choices);
    await expect(ask('plan.set-flag', { flag: 'any', on: true })).rejects.toThrow('hidden');
    await ask('app.view-as', { viewer: AS_REFEREE });
  }

  for (let move = 0; move < moves; move++) {
    await pick.weighted([
      [6, playOn],
      [1, reopen],
      [3, leanOver],
      [1, () => ask('home').then(() => ask('journal.recap', { shown: true }))],
      [1, () => ask('plan.set-flag', { flag: `${word} by hand`, on: pick.odds(0.7) })],
    ]);
  }
  const text = JSON.stringify([sent, seen])
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'time')
    .replace(/\d{4}-\d\d-\d\d-[\da-f]{10}/g, 'id');
  return { text, flags: flags() };
}

const twins = (seed, moves, change = (plan) => plan) =>
  Promise.all(
    ['Xyzzy', 'Plughplugh'].map((word) => shownBy(change(withSecrets(readyPlan(), word)), seed, word, moves)),
  );

test.each([1, 2, 3])('no secret place, note, outcome or flag changes what the players see (seed %i)', async (seed) => {
  const [one, other] = await twins(seed, MOVES);
  expect(one.flags).toEqual(expect.arrayContaining(['Xyzzy is true', 'Xyzzy by rule']));
  expect(one.text).toContain('The Mobile Library');
  expect(one.text).not.toContain('Xyzzy');
  expect(JSON.parse(other.text)).toEqual(JSON.parse(one.text));
});

test.each([
  ['a flag that is not secret', (plan) => ({ ...plan, secretFlags: [] })],
  [
    'a place that is rumoured',
    (plan) => ({
      ...plan,
      places: plan.places.map((place) => (/lair/.test(place.name) ? { ...place, begins: 'rumoured' } : place)),
    }),
  ],
])('the property notices %s', async (_, change) => {
  const [one, other] = await twins(1, 10, change);
  expect(other.text).not.toBe(one.text);
});
