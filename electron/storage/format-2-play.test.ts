// The Saga, from the format-2 folder and from its export. Each figure is worked out from what was played.
import { describe, expect, test } from 'vitest';
import { importArchive, openFolder } from './testing/format-2';

const unit = ({ state }, id) => state.units.find((each) => each.id === id);
const gumptions = ({ crew }) => crew.map(({ name, gumption }) => [name, gumption]);

describe.each([
  ['the data folder', openFolder],
  ['the exported campaign', importArchive],
])('%s in format 2', (_, open) => {
  test('has its journal, and the home screen’s redo', async () => {
    const { ask, session, expectPicture } = await open();
    const { campaign, problems } = await ask('home');
    expect([...problems, ...(await ask('recovery.check'))]).toEqual([]);
    expect(campaign).toMatchObject({ name: 'The Saga', nextTime: 'The Reminder', notes: [{ text: 'The Note ✦ 星' }] });
    expect(campaign.prepared.map(({ scene }) => scene.title).sort()).toEqual(['The Brawl', 'The Crowd', 'The Zoo']);

    const games = Object.fromEntries(campaign.games.map((game) => [game.title, game]));
    expect(campaign.games).toHaveLength(23);
    expect(games).toMatchObject({
      'The Victory': { note: 'The Remark', standing: { result: { label: 'Old Guard won' } } },
      'The Fork': { forkOf: games['The Victory'].id },
      'The Sideshow': { discarded: true, preparedSteps: 1 },
      'The Surprise': { unseen: true },
      'The Port': { place: 'port' },
    });
    expect(session.campaign.saved.handouts).toMatchObject([{ name: 'The Handout' }]);
    expectPicture(session.campaign.saved.handouts[0].picture);
    expect((await ask('home.redo')).campaign.nextTime).toBe('The Second Thought');
  });

  test('has the armies as The Victory and the referee left them', async () => {
    const { ask } = await open();
    const armies = await ask('armies.open');
    expect(armies).toMatchObject({
      identities: { red: { name: 'Old Guard', emblem: 'crown', colour: 'purple' } },
      carriesDamage: true,
      houseRules: { crippledAt: 7, destroyedAt: 14, supportBonus: 1, actionsPerTurn: 2 },
    });
    expect(armies.units).toMatchObject([
      { name: 'Anvil', kills: 3, veteran: true, damage: 0 },
      // It came out with 7, and 2 were repaired.
      { name: 'Hammer', damage: 5 },
      { name: 'Thorn', lost: true },
      // It was brought back with 4, and 1 was repaired.
      { name: 'Bramble', profile: { name: 'Tank' }, lost: false, timesLost: 1, damage: 3 },
      { name: 'Nettle', dismissed: true },
      // Thorn's replacement.
      { side: 'blue', lost: false, damage: 0, battles: [] },
    ]);
    expect((await ask('armies.redo')).units[1].name).toBe('Mallet');
  });

  test('has the plan and its flags, under which the next battle starts', async () => {
    const { ask, session } = await open();
    const { chart, flags } = await ask('plan.open');
    expect(chart.sites).toMatchObject([
      { name: 'The Port', status: 'settled', told: 'A deal was struck' },
      { name: 'The Fort', status: 'open' },
      { name: 'The Ford', status: 'settled', told: 'The ford was held', side: 'blue' },
      { name: 'The Cave', status: 'secret' },
      { name: 'The Ruin', status: 'open' },
      { name: 'The Lake', status: 'secret' },
    ]);
    expect(Object.fromEntries(flags.map(({ flag, on }) => [flag, on]))).toEqual({
      'the alarm is raised': false,
      'the captain fell': true,
      'the cook is cross': true,
      'the ford is shut': true,
      'the shield is down': true,
    });
    expect((await ask('plan.travel', { direction: 'redo' })).plan.map).toEqual({ is: 'stars', seed: 3 });

    await ask('plan.play', { place: 'fort' });
    const { rules, readyForces, specialRules } = session.loaded.game.state;
    expect(rules.events.map(({ name }) => name)).toEqual(['The Storm', 'The Sniper']);
    expect(specialRules.map(({ name }) => name)).toEqual(['The Relief', 'The Minefield', 'The Quake']);
    expect([readyForces.red.length, readyForces.blue.length]).toEqual([5, 3]);
  });

  test('has each battle’s result, with its reason', async () => {
    const { openGame } = await open();
    const results = {
      'The Victory': ['red', { by: 'goal', score: { kind: 'destroy', destroyed: 3 } }],
      'The Escape': ['red', { by: 'goal', score: { kind: 'exit', count: 1 } }],
      'The Knoll': ['red', { by: 'goal', score: { kind: 'hold', count: 1 }, afterTurn: 1 }],
      'The Last Stand': ['blue', { by: 'goal', score: { kind: 'survive', count: 2 }, afterTurn: 1 }],
      'The Truce': ['draw', { by: 'both-goals', afterTurn: 1 }],
      'The Deadlock': ['draw', { by: 'stalemate' }],
      'The Blockade': ['red', { by: 'out-of-reach', mustExit: 2 }],
      'The Fork': ['blue', { by: 'referee' }],
    };
    for (const [title, [outcome, reason]] of Object.entries(results))
      expect((await openGame(title)).state.result, title).toMatchObject({ outcome, reason });
    expect((await openGame('The Nightfall')).state).toMatchObject({ result: null, overtime: true, turn: 2 });
  });

  test('has a battle that waits for its second die, goes on, and is undone', async () => {
    const { openGame, answer, act, expectPicture } = await open();
    const battle = await openGame('The Assault');
    expect(battle.state).toMatchObject({ turn: 4, side: 'blue', drawn: ['8D', '8H', '8S', '8C'] });
    expect(battle.state.options).toMatchObject({ crippledAt: 6, destroyedAt: 12, supportBonus: 3 });
    expect(battle.state.units).toMatchObject([
      { id: 'r1', yellow: true, temporary: 0 },
      { id: 'r2', yellow: true },
      // The minefield did 3, and it recovered 1.
      { id: 'r3', at: [22, 54, 0], permanent: 2 },
      // The relief arrived in turn 2.
      { id: 'r4', status: 'on-table' },
      // It took 3 + 4 and 3 for a supporter, and recovered 4.
      { id: 'b1', permanent: 6 },
      { id: 'b2', at: [58, 46, 0] },
      { profile: { name: 'Strider' }, hidden: true, number: 0 },
      { profile: { name: 'Guard' }, status: 'reserve', number: 0 },
    ]);
    expect(battle.state.table.walls.map(({ door }) => door)).toEqual([null, null, 'open', 'closed', 'open']);
    expectPicture(battle.state.table.picture);
    expectPicture(unit(battle, 'r3').profile.picture);

    // Against infantry Rifles add their two dice, of which the first was a 3.
    await answer({ 'attack-2': 5 });
    expect([unit(battle, 'r1').temporary, battle.state.turn]).toEqual([8, 5]);
    await act({ do: 'undo' });
    expect([unit(battle, 'r1').temporary, battle.state.turn]).toEqual([0, 4]);
    await act({ do: 'undo', to: 1 });
    expect(unit(battle, 'b1')).toMatchObject({ temporary: 0, permanent: 0 });
    expect(unit(battle, 'r4').status).toBe('reserve');
  });

  test('has a tape-measure battle with a step to redo', async () => {
    const { openGame, act } = await open();
    const battle = await openGame('The Tape');
    const covered = () => battle.state.units.filter((each) => each.covered).map(({ id }) => id);
    expect(battle.state).toMatchObject({ tape: true, holders: { red: ['depot'], blue: [] } });
    expect([unit(battle, 'b2').status, covered()]).toEqual(['exited', ['b1']]);
    await act({ do: 'redo' });
    expect(covered()).toEqual(['r1', 'b1']);
  });

  test('has a double-blind battle in which Red remembers where Blue was', async () => {
    const { openGame, session } = await open();
    const battle = await openGame('The Fog');
    expect(battle.state.ready).toEqual(['red', 'blue']);
    expect([unit(battle, 'r1').at, unit(battle, 'b1').at]).toEqual([
      [10, 38, 0],
      [70, 38, 0],
    ]);
    const known = session.loaded.view({ is: 'side', side: 'red' }).state;
    expect(known.units.filter(({ side }) => side === 'blue')).toEqual([]);
    expect(known.belief.remembered.find(({ id }) => id === 'b1')).toMatchObject({ at: [82, 38, 0], lostOn: 2 });
  });

  test('has a battle that the computer plays on', async () => {
    const { openGame, session, ask, answer } = await open();
    const battle = await openGame('The Machine');
    const seats = { levels: { red: 'gentle', blue: 'quick' }, realDice: true, pace: 'wait' };
    expect(session.game.metadata.computer).toEqual(seats);
    await answer({ card: { card: 'AS', ifDrawn: 'allow' } });
    const { side } = battle.state;
    const { cursor } = battle.record;
    await ask('computer.play', { ticket: (await ask('computer.plan')).ticket });
    expect((battle.record.entries[cursor] ?? battle.record.pending).computer.seat).toBe(side);
  });

  test('has the referee’s changes to two battles, a half-typed note and an overdue reserve', async () => {
    const { openGame } = await open();
    expect((await openGame('The Set-up')).state).toMatchObject({
      table: { width: 70, height: 64, look: 'deck', terrain: [{ id: 'copse' }], walls: [] },
      players: { red: 'Zoë', blue: 'Ольга' },
      starting: { red: 2, blue: 2 },
      side: 'blue',
    });
    expect((await openGame('The Workshop')).state).toMatchObject({
      options: { cover: 2, crippledAt: 9, destroyedAt: 16, actionsPerTurn: 3 },
      pins: [{ text: 'The Marker' }],
      notes: 'The Half-typed Sec',
    });
    expect((await openGame('The Delay')).state.overdue).toHaveLength(1);
  });

  test('has a scuffle that waits for its d6, goes on, and is undone, with the crew', async () => {
    const { openGame, answer, act, session, expectPicture } = await open();
    // Ada took 1 in The Brawl, with a Snag. Bo's cold and the second point of Heat were given at home.
    const crew = (bo) => [
      ['Ada', 4],
      ['Bo', bo],
    ];
    expect(session.party).toMatchObject({ mission: 'The Second Mission', heat: 2, ladder: { tricky: 9 } });
    expect(gumptions(session.party)).toEqual(crew(4));

    const scuffle = await openGame('The Brawl');
    expect(scuffle.state).toMatchObject({
      heat: 2,
      waiting: ['bo'],
      opponents: [{ gumption: 4 }, { alias: { name: 'A waiter' } }, { shown: 'hidden', revealsAs: 'name' }],
      tags: [{ name: 'The Tag', twist: 'snag' }],
      last: { story: 'The Story', needed: 4 },
    });
    expect(scuffle.state.markers).toContainEqual({ id: 'ada', at: [10, 20], size: 1.5 });
    // The map was revealed up to 48 cm, and covered again from 36.
    expect(Math.max(...scuffle.state.map.revealed.flat().map(([x]) => x))).toBe(36);
    for (const picture of [scuffle.state.backdrop, scuffle.state.map.table.picture]) expectPicture(picture);

    // Bo's counterattack has a 16 against 9: 1 Harm each way. It ends the round, so the countdown drops from 3.
    await answer({ 'd6-bo': 3 });
    await answer({ 'confirm-success-plain': true });
    expect([scuffle.state.opponents[0].gumption, scuffle.state.threats[0].countdown]).toEqual([3, 2]);
    expect(gumptions(session.party)).toEqual(crew(3));
    await act({ do: 'undo' });
    expect(gumptions(session.party)).toEqual(crew(4));
  });

  test('has a scuffle and a scene that have ended', async () => {
    const { openGame } = await open();
    expect((await openGame('The Rehearsal')).state).toMatchObject({
      ending: 'The crew won',
      round: 2,
      opponents: [{ gumption: 5 }, { name: 'The Spy' }, { name: 'The Lurker' }, { name: 'The Big Rat' }],
      // Dee's patch and the first round each took 1 off.
      threats: [{ countdown: 1 }, { countdown: null }, { name: 'The Blaze', countdown: 3 }],
      goals: [{ filled: 2 }, { name: 'The Getaway', filled: 2, size: 6 }],
    });
    // Ada's 10 filled a segment, and Bo's 8 cost time.
    expect((await openGame('The Port')).state).toMatchObject({
      mode: 'scene',
      ending: 'Agreed',
      goals: [{ filled: 1 }],
      threats: [{ countdown: 2 }],
      characters: [{ lines: ['The Line'] }, { hidden: true }, { name: 'The Chef' }],
    });
  });

  test('has a battle that was prepared for later, and is set up again under the flags of the night', async () => {
    const { openGame, ask, session } = await open();
    const reds = () => session.loaded.game.state.units.filter(({ side }) => side === 'red');
    await ask('plan.set-flag', { flag: 'the shield is down', on: false });
    await openGame('The Surprise');
    expect(reds()).toHaveLength(5);
    await ask('journal.reveal');
    expect(reds()).toHaveLength(4);
  });

  test('has every game undo to its start and redo to where it stood', async () => {
    const { session, ask, act } = await open();
    const ledger = structuredClone(session.ledger.state);
    for (const { id, title } of await session.games()) {
      await ask('game.open', { id });
      const { game } = session.loaded;
      const { cursor } = game.record;
      const stood = game.timeline.stateAt(cursor);
      await act({ do: 'undo', to: 0 });
      // The Delay opens with a scenario rule, which was nobody's decision.
      expect(game.record.cursor, title).toBe(title === 'The Delay' ? 1 : 0);
      for (let left = cursor; left > 0 && game.record.cursor < cursor; left--) await act({ do: 'redo' });
      expect(game.timeline.stateAt(game.record.cursor), title).toEqual(stood);
    }
    expect(session.ledger.state).toEqual(ledger);
  });
});
