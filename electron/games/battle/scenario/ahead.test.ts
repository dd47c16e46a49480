import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withForce, withPlan } from '#shared/battle/scenario-edits';
import { NO_OPTIONS } from '#shared/battle/terms';
import { EMPTY_SCENE, newOpponentSheet, opponentFrom } from '#shared/scuffle/sheets';
import { evening } from '../../../campaign/plan/testing/evening';
import { builtInScenario } from '../content/catalogue';

const DOWN = 'the shield is down';
const UNLESS = { is: 'unless', flag: DOWN };
const TABLE = builtInScenario('Beacon Hill');
const [FIRST, ...OTHERS] = TABLE.readyForces.red;
const LATER = { ready: true, unseen: true, title: 'Later', players: { red: 'Annabel', blue: '' }, options: NO_OPTIONS };
const reds = ({ state }) => state().units.filter(({ side }) => side === 'red');

/** Red's first unit is there unless the shield is down. */
async function prepared(choices, club) {
  club ??= await evening();
  const table = await club.ask('scenario.create');
  const forces = withForce(withPlan(TABLE, 'red', { fixed: true }), 'red', [{ ...FIRST, proviso: UNLESS }, ...OTHERS]);
  await club.ask('scenario.save', { id: table, scenario: forces });
  const { id } = await club.ask('battle.create', { ...LATER, table, ...choices });
  return { ...club, id };
}

async function importedUnplayed({ campaigns, folder }) {
  const file = join(folder.root, 'unplayed.sorcampaign');
  await campaigns.exportUnplayedTo(file);
  const other = await evening();
  const { home } = await other.ask('campaign.import', { file });
  await other.ask('game.open', { id: home.campaign.games[0].id });
  return other;
}

test('a prepared battle follows the flags of the night that it comes to the table, and keeps its set-up', async () => {
  const before = await prepared();
  await before.submit({ do: 'set-unit', unit: 'r1', changes: { permanent: 1 } });
  await before.submit({ do: 'set-unit', unit: 'r3', changes: { permanent: 3 } });
  await before.submit({ do: 'dice-off' });
  await before.ask('game.act', { intent: { do: 'answer', answers: { 'dice-off-1-red': 1, 'dice-off-1-blue': 6 } } });
  await before.ask('plan.set-flag', { flag: DOWN, on: true });
  await before.store.flush();

  const club = await evening(before.folder);
  await club.ask('game.open', { id: before.id });
  expect((await club.ask('journal.reveal')).notice).toMatch(/now follows them.* 1 step /);
  expect(reds(club).map(({ number, permanent }) => [number, permanent])).toEqual(
    OTHERS.map((_, index) => [index + 1, index === 1 ? 3 : 0]),
  );
  expect(club.state()).toMatchObject({ turn: 1, side: 'blue', starting: { red: OTHERS.length } });
  expect(JSON.stringify([club.session.game.metadata, club.sent])).not.toContain('shield');
});

test('a flag that was changed for the battle alone stays so', async () => {
  const club = await prepared({ flags: [DOWN] });
  expect([(await club.ask('journal.reveal')).notice, reds(club).length]).toEqual([null, OTHERS.length]);
});

test('a prepared scuffle reads the flags as it starts', async () => {
  const { ask, state, session } = await evening();
  const guard = { ...opponentFrom('guard', newOpponentSheet('Guard', 2, 1)), proviso: UNLESS };
  await ask('scuffle.prepare', { id: 'later', scene: { ...EMPTY_SCENE, opponents: [guard] } });
  await ask('plan.set-flag', { flag: DOWN, on: true });
  const [{ scene }] = session.campaign.saved.prepared;
  await ask('scuffle.create', { scene, heroes: [] });
  expect([scene.opponents.length, state().opponents]).toEqual([1, []]);
});

test('exported unplayed, it has no flag set, and follows those of the other club', async () => {
  const club = await evening();
  await club.ask('plan.set-flag', { flag: DOWN, on: true });
  const other = await importedUnplayed(await prepared({}, club));
  expect(reds(other)).toHaveLength(OTHERS.length + 1);
  await other.ask('plan.set-flag', { flag: DOWN, on: true });
  await other.ask('journal.reveal');
  expect(reds(other)).toHaveLength(OTHERS.length);
});

test('exported unplayed, it has no players’ names, carried damage or veterans', async () => {
  const club = await evening();
  const change = (change) => club.ask('armies.change', { change });
  await change({ do: 'raise-examples' });
  await change({ do: 'set-veterans', on: true });
  const [{ id, profile }] = (await change({ do: 'set-carrying', on: true })).units;
  await change({ do: 'refit', unit: id, troop: { ...profile, recovery: 6 } });
  const battle = { ...LATER, table: 'Beacon Hill', ready: false, standing: true };
  const { id: game } = await club.ask('battle.create', { ...battle, unseen: false });
  await club.submit({ do: 'begin' });
  await club.end('red');
  const { lines } = await club.ask('armies.review', { game });
  await change({ do: 'carry-over', game, lines: lines.map(({ proposed }) => ({ ...proposed, kills: 3 })) });
  await change({ do: 'set-damage', unit: id, damage: 4 });
  await club.ask('party.change', { change: { do: 'name-mission', name: 'Our mission' } });
  await club.ask('battle.create', battle);
  await club.submit({ do: 'name-player', side: 'blue', name: 'Bertie' });
  await club.submit({ do: 'set-hidden', unit: 'r1', hidden: true });
  const figures = ({ permanent, profile, hidden, veteran }) => [veteran.id, permanent, profile.recovery, hidden];
  expect(figures(reds(club)[0])).toEqual([id, 4, 8, true]);

  const other = await importedUnplayed(club);
  expect(figures(reds(other)[0])).toEqual([id, 0, 6, true]);
  const { metadata, loaded } = other.session.game;
  expect(JSON.stringify([metadata, loaded.game.record])).not.toMatch(/Annabel|Bertie|promoted|Our mission/);
});
