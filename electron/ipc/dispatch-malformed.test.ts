import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REQUESTS } from '#shared/api/requests';
import { playEveryFeature } from '../session/testing/every-feature';
import { temporaryFolder } from '../storage/testing/folder';
import { requestsOn } from './testing/requests';

const PICTURE = `${'0'.repeat(64)}.webp`;
const GONE = { id: 'gone' };

/** Well formed, but about something that is not there. */
const astray = (folder) => [
  ...['campaign.open', 'campaign.unarchive', 'scenario.open', 'replay.open'].map((name) => [name, GONE]),
  ['points.preview', { id: 999 }],
  ...[folder, join(folder, 'gone'), join(folder, 'settings.json')].flatMap((file) => [
    ['campaign.import', { file }],
    ['scenario.import', { file }],
  ]),
  ['journal.edit', { ...GONE, changes: { title: 'a' } }],
  ['journal.game-note', { ...GONE, text: 'a' }],
  ['report.gather', { ...GONE, secrets: true }],
  ...['scenario.discard', 'roster.discard'].map((name) => [name, { ...GONE, discarded: true }]),
  ...['scenario.travel', 'roster.travel'].map((name) => [name, { ...GONE, direction: 'undo' }]),
  ['scenario.history', GONE],
  ['scenario.create', { table: '../settings' }],
  ['scenario.export', { reference: '../settings' }],
  ['print.scenario', { reference: '../settings' }],
  ['lab.subject', { reference: '../settings' }],
  ['armies.review', { game: '../campaign' }],
  ['armies.change', { change: { do: 'rename', unit: 'gone', name: 'a' } }],
  ['party.change', { change: { do: 'set-gumption', who: 'gone', gumption: 1, reason: '' } }],
  ['plan.play', { place: 'gone' }],
  ['plan.confirm', { place: 'gone', outcome: 'gone' }],
  ['plan.set-open', { place: 'gone', open: true }],
  ['trash.bring-back', { key: 'gone.1' }],
  ['picture.add', { webp: 'AAAA' }],
  ['picture.keep', { webp: 'AAAA' }],
];

/** Well-formed examples of the requests that neither the campaign nor `astray` makes. */
const others = ({ scenario }, { roster }) => [
  ...['game.open', 'journal.thumbnail'].map((name) => [name, GONE]),
  ['campaign.rename', { name: 'a' }],
  ['trash.empty', { keys: ['gone.1'] }],
  ...['points.delete', 'points.restore'].map((name) => [name, { id: 1 }]),
  ['points.dismiss-undo', { isLibrary: true }],
  ['recovery.repair', { file: 'a', remedy: 'a' }],
  ['recovery.reveal', { what: 'log' }],
  ['game.typing', { ...GONE, command: { do: 'set-notes', notes: 'a' } }],
  ['app.typing', { held: null }],
  ['game.log', { upTo: 1 }],
  ['journal.recap', { shown: true }],
  ['replay.look', { step: 1, by: 0, onTv: true }],
  ['replay.fork', { step: 1, carries: true }],
  ['photo.of-night', { night: '2026-12-18' }],
  ...['photo.copy', 'photo.save'].map((name) => [name, { name: 'a', png: 'AAAA' }]),
  ['report.save', { name: 'a', html: 'a' }],
  ['print.battle', { viewer: { is: 'public' }, step: 1 }],
  ['app.view-as', { viewer: { is: 'public' } }],
  ['print.pdf', { name: 'a', suffix: '', html: 'a' }],
  ['overlay.ink', { ink: [{ kind: 'ping', on: 'table', key: 1, points: [[1, 1]] }] }],
  ['overlay.share', { share: { kind: 'ruler', from: [1, 1], to: [5, 5] } }],
  ['tv.private-hand', { on: true }],
  ['tv.take-turns', { on: true }],
  ['tv.curtain', { liftFor: null }],
  ['overlay.hand', { hand: { turn: 1, unit: 'r1', draft: null, attack: null } }],
  ['lab.run', { reference: 'a', levels: { red: 'quick', blue: 'quick' }, games: 1, seed: 1, changes: ['a'] }],
  ['lab.balance', { reference: 'a', levels: { red: 'quick', blue: 'quick' }, seed: 1 }],
  ['lab.apply', { change: 'a' }],
  ['lab.games', { variant: 0 }],
  ['lab.replay', { variant: 0, index: 0 }],
  ['lab.look', { step: 0 }],
  ['lab.matchups', { attackers: roster.profiles, targets: roster.profiles, support: 0 }],
  ['map.read', { path: 'a' }],
  ['print.under-flags', { scenario }],
  ['scenario.check', { scenario }],
  ['scenario.repair', { scenario, problem: 'a' }],
  ['scenario.place', { scenario, side: 'red', profile: 'a' }],
  ['roster.save', { ...GONE, roster, merge: 'a' }],
  ['roster.export', { roster }],
  ['roster.preview', { source: { pasted: 'a' }, answers: { columns: [[1, 'name']] } }],
  ['scuffle.forget-opponent', { name: 'a' }],
  ['plan.save', { plan: { map: { is: 'stars', seed: 1 }, places: [], secretFlags: ['a'] }, label: 'a' }],
  ['plan.travel', { direction: 'undo' }],
  ['plan.set-flag', { flag: 'a', on: true }],
  ['plan.take-back', { place: 'a' }],
  ['scuffle.travel', { direction: 'undo' }],
  ['battle.preview', { command: { do: 'move', unit: 'r1', path: [[1, 1, 0]] } }],
  ['battle.reach', { unit: 'r1', waypoints: [[1, 1, 0]], degrees: 0 }],
  ['battle.aim', { do: 'move', unit: 'r1', at: [1, 1] }],
  ['battle.sight', { from: [1, 1], to: [[2, 2]] }],
  ['phones.invite', { network: 'a' }],
  ['phones.seat', { device: 'a', seat: 'a' }],
  ['phones.remove', { device: 'a' }],
  ['phones.hold-orders', { on: true }],
  ['phones.decide', { waiting: 'a', allow: true }],
  ['seat.order', { stamp: 'a', order: null, appeal: true }],
  ['seat.preview', { question: null }],
  ['tv.choose', { display: 1 }],
  ['tv.freeze', { on: true }],
  ['tv.black-out', { on: true }],
  ['tv.lay-flat', { widthCm: 100, on: true, locked: false, turns: 1, centre: [1, 1] }],
  ['tv.follow', { box: { left: 0, top: 0, right: 1, bottom: 1 } }],
  ['tv.private-hand', { on: true }],
  ['tv.teach', { lesson: { count: '1 of 8', title: 'Dice off', text: 'Roll.' } }],
  ['tv.keep-handout', { picture: PICTURE, name: 'Map' }],
  ['tv.travel-handouts', { direction: 'undo' }],
  ['tv.forget-handout', { picture: PICTURE }],
];

const NEVER_RIGHT = [NaN, Infinity, 7n];
const WRONG_FOR = { string: [7, true, ['a'], {}], number: ['7', true, [7], {}], boolean: ['yes', 1], object: [true] };

/** The value with one part of it, at any depth, of the wrong type. Answers may be any JSON: the rules judge them. */
function spoilt(value, isAnswer = false) {
  const here = fc.constantFrom(...NEVER_RIGHT, ...(isAnswer ? [] : WRONG_FOR[typeof value]));
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0) return here;
  const deeper = fc
    .constantFrom(...keys)
    .chain((key) =>
      spoilt(
        value[key],
        isAnswer || (['answers', 'order', 'question'].includes(key) && (key === 'answers' || value[key] === null)),
      ).map((part) => Object.assign(structuredClone(value), { [key]: part })),
    );
  return fc.oneof({ arbitrary: here, weight: 1 }, { arbitrary: deeper, weight: 8 });
}

async function campaignInPlay(game) {
  const folder = temporaryFolder();
  const { store, session, presenter, send, ask } = await requestsOn(folder.store());
  const made = [];
  const ids = await playEveryFeature((name, request) => (made.push([name, request]), ask(name, request)));
  await ask('game.open', { id: ids[game] });
  async function everything() {
    await store.idle();
    const entries = readdirSync(folder.root, { recursive: true, withFileTypes: true });
    // The summaries are a cache, which catches up whenever the games are listed.
    const files = entries
      .filter(({ name }) => !name.startsWith('summaries.json'))
      .map((entry) => {
        const path = join(entry.parentPath, entry.name);
        return [path, entry.isFile() && readFileSync(path, 'latin1')];
      });
    const open = JSON.stringify([session.campaign.saved, session.game.metadata, session.loaded.game.record]);
    return { files: Object.fromEntries(files), open, tv: JSON.stringify(presenter.message) };
  }
  return { root: folder.root, send, made, everything };
}

test.each(['battle', 'scuffle'])(
  'with a %s open, every malformed request gets an error and changes nothing',
  async (game) => {
    const { root, send, made, everything } = await campaignInPlay(game);
    const sent = Object.fromEntries(made);
    const examples = [...made, ...astray(root), ...others(sent['scenario.save'], sent['roster.create'])];
    const before = await everything();
    const notAnObject = fc
      .anything()
      .filter((value) => value?.constructor !== Object && !(value && !value.constructor));

    for (const [name, { schema, senders }] of Object.entries(REQUESTS)) {
      const own = examples.filter(([of]) => of === name).map(([, request]) => request);
      if (own.length === 0) own.push({});
      expect(
        own.filter((request) => !schema.safeParse(request).success),
        `${name} needs a good example`,
      ).toEqual([]);
      const malformed = fc.oneof(notAnObject, { arbitrary: fc.constantFrom(...own).chain(spoilt), weight: 4 });
      for (const request of fc.sample(malformed, { seed: 8, numRuns: 30 + 10 * own.length })) {
        const refused = { ok: false, error: expect.stringMatching(/^That cannot be used: \S/) };
        expect(await send(name, request, { is: senders[0] }), `${name} ${fc.stringify(request)}`).toEqual(refused);
      }
    }
    expect(await everything()).toEqual(before);
  },
  60_000,
);

test('a request about something that is not there gets an error and changes nothing', async () => {
  const { root, send, everything } = await campaignInPlay('battle');
  // An import begins with a restore point, unless it would equal the last.
  await send('points.make', { name: 'Now' });
  const before = await everything();
  for (const [name, request] of astray(root)) {
    expect.soft(await send(name, request), name).toEqual({ ok: false, error: expect.stringMatching(/\w+ \w+/) });
    expect(await everything(), name).toEqual(before);
  }
}, 60_000);
