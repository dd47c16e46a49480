import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withRules } from '#shared/battle/scenario-edits';
import { requestsOn } from '../ipc/testing/requests';
import { temporaryFolder } from '../storage/testing/folder';
import { packScenario } from './transfer';

async function open(folder = temporaryFolder()) {
  const { store, ask } = await requestsOn(folder.store());
  return { folder, store, ask, restart: () => store.idle().then(() => open(folder)) };
}

async function withScenario() {
  const app = await open();
  const id = await app.ask('scenario.create', { table: 'Beacon Hill' });
  return { ...app, id, first: await app.ask('scenario.open', { id }) };
}

test('a cleared table and an imported map are undone and redone across restarts and a discard', async () => {
  const { ask, restart, id, first } = await withScenario();
  const cleared = { ...first, table: { ...first.table, terrain: [] } };
  const walls = Array.from({ length: 5000 }, (_, n) => ({
    id: `w${n}`,
    points: [
      [n / 100, 1],
      [n / 100, 2],
    ],
    door: null,
  }));
  const mapped = { ...cleared, table: { ...cleared.table, walls, picture: `${'a'.repeat(64)}.webp` } };
  await ask('scenario.save', { id, scenario: cleared });
  await ask('scenario.save', { id, scenario: mapped });
  for (const discarded of [true, false]) await ask('scenario.discard', { id, discarded });

  const later = await restart();
  expect(await later.ask('scenario.history', { id })).toEqual({ undo: 'Change the map image', redo: null });
  expect((await later.ask('scenario.travel', { id, direction: 'undo' })).value).toEqual(cleared);
  const atStart = { value: first, history: { undo: null, redo: 'Change the terrain' } };
  expect(await later.ask('scenario.travel', { id, direction: 'undo' })).toEqual(atStart);
  expect(await later.ask('scenario.travel', { id, direction: 'undo' })).toEqual(atStart);

  const last = await later.restart();
  await last.ask('scenario.travel', { id, direction: 'redo' });
  await last.ask('scenario.travel', { id, direction: 'redo' });
  expect(await last.ask('scenario.open', { id })).toEqual(mapped);
  await last.store.idle();
}, 30_000);

test('a roster’s typing is one step, which outlasts a restart', async () => {
  const { ask, restart } = await open();
  const id = await ask('roster.create', { roster: { name: 'Levy', profiles: [] } });
  for (const name of ['M', 'Mo', 'Moon'])
    await ask('roster.save', { id, roster: { name, profiles: [] }, merge: 'name' });
  const later = await restart();
  expect((await later.ask('roster.list', {})).rosters[1].history).toEqual({ undo: 'Rename the roster', redo: null });
  expect((await later.ask('roster.travel', { id, direction: 'undo' })).value.name).toBe('Levy');
  await later.store.idle();
});

test('what was deleted is in neither an export nor a copy', async () => {
  const { ask, store, id, first } = await withScenario();
  await ask('scenario.save', { id, scenario: { ...first, notes: 'The mayor is a robot' } });
  await ask('scenario.save', { id, scenario: first });
  expect(String(await packScenario(store, await ask('scenario.open', { id })))).not.toContain('mayor');
  const copy = await ask('scenario.create', { table: id });
  expect(await ask('scenario.history', { id: copy })).toEqual({ undo: null, redo: null });
  await store.idle();
});

test('undo does not write over a hand edit', async () => {
  const { ask, store, folder, id, first } = await withScenario();
  await ask('scenario.save', { id, scenario: withRules(first, { name: 'Mine' }) });
  await store.idle();
  const file = join('library', 'scenarios', `${id}.json`);
  const saved = JSON.parse(folder.text(file));
  folder.put(file, JSON.stringify({ ...saved, item: withRules(saved.item, { name: 'By hand' }) }));
  const later = await open(folder);
  await expect(later.ask('scenario.travel', { id, direction: 'undo' })).rejects.toThrow(
    '“Rename the scenario” cannot be undone: what it changed has since been edited outside the app.',
  );
  expect((await later.ask('scenario.open', { id })).rules.name).toBe('By hand');
});
