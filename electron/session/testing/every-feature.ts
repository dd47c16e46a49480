// A campaign that uses every feature, played through the console's requests. `named` gives each name and note.

/** Plain squares of colour. */
const WEBP = {
  map: 'UklGRj4AAABXRUJQVlA4IDIAAAAQAwCdASoYABgAPpFCnUqlo6KhqAgAsBIJZwDGQBanFAAA/uwmIOV+beRt9BVRCJgAAA==',
  troop: 'UklGRkQAAABXRUJQVlA4IDgAAAAwAwCdASoYABgAPpFEnUqlo6KhqAgAsBIJZQDGboAAQFBQAP7dRH/2LOWwM1X+rsT4UFv0CVQAAA==',
  scene: 'UklGRkQAAABXRUJQVlA4IDgAAAAwAwCdASoYABgAPpFCnUolo6KhqAgAsBIJZQDM/oAAQFBQAP6uF/87WwxBjw/8W0joUpfRqAAAAA==',
  handout: 'UklGRjYAAABXRUJQVlA4ICoAAAAwAwCdASoYABgAPpFEnUqlo6KhqAgAsBIJaQAALnWbc/7AAP73AAAAAAA=',
};

const OPTIONS = { cover: 1, supportSeesTargetOnly: true, redWinsWhenBlueCannot: false };

const square = (x, y) => [
  [x, y],
  [x + 8, y],
  [x + 8, y + 8],
  [x, y + 8],
];
const town = { kind: 'town', going: 'rough', sight: 'screens', raised: false, cover: true };

function playing(ask) {
  async function act(intent) {
    const { game, verdict } = await ask('game.act', { intent });
    if (verdict.refusals.length > 0) throw new Error(`${JSON.stringify(intent)}: ${verdict.refusals[0].text}`);
    return game;
  }
  return {
    submit: (command) => act({ do: 'submit', command }),
    answer: (answers) => act({ do: 'answer', answers }),
    undo: () => act({ do: 'undo' }),
    async allowAnyway(command) {
      const { verdict } = await ask('game.act', { intent: { do: 'submit', command } });
      if (verdict.refusals.length > 0)
        await act({ do: 'submit', command, waive: verdict.refusals.map(({ id }) => id) });
    },
  };
}

async function stockLibrary(ask, named) {
  const starter = (await ask('roster.list', {})).rosters[0].roster.profiles;
  const note = (what) => ({ kind: 'note', text: named(what) });
  const troop = {
    ...starter[0],
    name: named('Troop'),
    description: named('Description'),
    picture: await ask('picture.keep', { webp: WEBP.troop }),
    doubles: note('Doubles'),
    event: { name: named('Knack'), trigger: 'AS', cards: ['AS'], effect: note('Trick') },
  };
  const profiles = [troop, starter[1]];
  await ask('roster.create', { roster: { name: named('Roster'), profiles } });

  const plan = (edge, goals) => ({
    limits: { units: 6, walkers: 1, typeShare: 1 },
    zone: { edge, depth: 15 },
    exits: [edge],
    goals,
  });
  const id = await ask('scenario.create', {});
  const scenario = {
    rules: {
      name: named('Scenario'),
      briefing: named('Briefing'),
      firstTurn: 'red',
      turnLimit: 12,
      events: [{ name: named('Event'), trigger: '9C', cards: ['9C'], effect: note('Effect') }],
      sides: {
        red: plan('west', [{ kind: 'hold', count: 1 }]),
        blue: plan('east', [{ kind: 'destroy', needed: { count: 2 }, objectivesCount: false }]),
      },
    },
    table: {
      width: 90,
      height: 60,
      look: 'moon',
      picture: await ask('picture.keep', { webp: WEBP.map }),
      terrain: [{ ...town, id: 'depot', name: named('Piece'), outline: square(24, 6), objective: true }],
      // They part the armies, so that the computer has no dice to roll.
      walls: [
        {
          id: 'wall',
          door: null,
          points: [
            [45, 0],
            [45, 20],
          ],
        },
        {
          id: 'door',
          door: 'closed',
          points: [
            [45, 20],
            [45, 60],
          ],
        },
      ],
    },
    options: OPTIONS,
    roster: profiles,
    readyForces: {
      red: [30, 45].map((y) => ({ profile: troop.name, at: [8, y, 0] })),
      blue: [
        { profile: troop.name, at: [82, 30, 0] },
        { profile: starter[1].name, at: [82, 50, 0], hidden: true },
      ],
    },
    notes: named('Secret'),
    pins: [{ id: 'pin', at: [28, 10], text: named('Pin'), piece: 'depot' }],
  };
  await ask('scenario.save', { id, scenario });
  return { reference: id, troop };
}

/** A finished battle between the standing armies, carried over. */
async function fightWithArmies(ask, named, create, troop) {
  const { submit, allowAnyway } = playing(ask);
  const change = (change) => ask('armies.change', { change });
  await change({ do: 'set-carrying', on: true });
  await change({ do: 'name-army', side: 'red', name: named('Army') });
  await change({ do: 'recruit', side: 'red', troop, name: named('Veteran') });
  await change({ do: 'recruit', side: 'blue', troop, name: named('Rival') });
  const { id } = await create('Finished', { ready: false, standing: true });
  await allowAnyway({ do: 'begin' });
  await submit({ do: 'set-unit', unit: 'r1', changes: { permanent: 6 } });
  await submit({ do: 'set-result', outcome: 'red' });
  const { lines } = await ask('armies.review', { game: id });
  await change({ do: 'carry-over', game: id, lines: lines.map(({ proposed }) => proposed) });
  return id;
}

/** Left with one step undone. */
async function fightByTape(ask, create) {
  const { submit, answer, undo } = playing(ask);
  const { id } = await create('Tape', { ready: true, tape: true });
  await answer({ card: { card: '8D' } });
  await submit({ do: 'tape-move', unit: 'r1', leaves: false });
  await submit({ do: 'set-holder', piece: 'depot', side: 'red' });
  await submit({ do: 'set-cover', unit: 'b1', covered: true });
  await submit({ do: 'reshuffle' });
  await undo();
  return id;
}

/** Left in the first round, with the second hero still to go. */
async function scuffle(ask, named) {
  const { submit, answer } = playing(ask);
  const change = (change) => ask('party.change', { change });
  const picture = await ask('picture.add', { webp: WEBP.scene });
  const sheet = { player: named('Actor'), max: 3, gumption: 3, harm: 1, conditions: [named('Condition')] };
  const kit = { knacks: [named('Talent')], gear: [{ name: named('Gear'), harm: 2 }] };
  const face = { kind: 'face', suit: '#3366cc', skin: '#c68642', hair: '#222222' };
  await change({ do: 'name-mission', name: named('Mission') });
  await change({ do: 'set-ladder', ladder: { easy: 4, tricky: 9, hard: 14, epic: 19 } });
  await change({ do: 'add-hero', hero: { ...sheet, ...kit, id: 'hero', name: named('Hero'), portrait: face } });
  await change({
    do: 'add-hero',
    hero: { ...sheet, ...kit, id: 'mate', name: named('Mate'), portrait: { kind: 'picture', picture } },
  });
  const opponent = {
    name: named('Opponent'),
    portrait: { kind: 'creature', creature: 'robot', colour: '#88aa44' },
    max: 6,
    harm: 1,
    traits: [{ name: named('Trait'), shift: 0, harm: 0 }],
    note: named('Weakness'),
    shown: 'figures',
  };
  await ask('scuffle.keep-opponent', { sheet: opponent });
  const scene = {
    title: named('Scuffle'),
    note: named('Scene'),
    backdrop: picture,
    board: true,
    opponents: [
      { ...opponent, id: 'foe', gumption: 6 },
      { ...opponent, id: 'lurker', gumption: 6, name: named('Lurker'), shown: 'hidden', revealsAs: 'name' },
    ],
    threats: [{ id: 'threat', name: named('Threat'), note: named('Danger'), countdown: 3, hidden: false }],
  };
  await ask('scuffle.prepare', { id: null, scene });
  const { id } = await ask('scuffle.create', { scene, heroes: ['hero', 'mate'] });
  await submit({ do: 'place', who: 'hero', at: [20, 20] });
  await submit({ do: 'round', outlook: 'evenly-matched' });
  await answer({ 'situation-1-hero': 3, 'situation-1-mate': 4 });
  await submit({
    do: 'resolve',
    hero: 'hero',
    response: 'counter',
    facing: { kind: 'opponent', id: 'foe' },
    steps: [{ name: named('Gear'), shift: -1, harm: 2 }],
    modifier: 0,
    spentOn: null,
    edits: { harmTaken: 1, harmDealt: 2, heat: 1, story: named('Story'), tag: named('Tag') },
  });
  await answer({ 'd20-hero': 12, 'd6-hero': 1 });
  await answer({ 'confirm-success-snag': true });
  return id;
}

/** Left with Red's attack waiting for its second die. */
async function fightComputer(ask, named, create) {
  const { submit, answer, allowAnyway } = playing(ask);
  const { id } = await create('Battle', { ready: false });
  await submit({ do: 'set-placing', pieces: 3 });
  const terrain = [14, 46].map((y) => ({ ...town, id: `placed-${y}`, outline: square(34, y), objective: false }));
  await submit({ do: 'set-table', change: { terrain } });
  for (const side of ['red', 'blue']) await submit({ do: 'take-ready-force', side });
  await allowAnyway({ do: 'begin' });
  await ask('computer.seat', { seats: { levels: { red: null, blue: 'quick' }, realDice: true, pace: 'wait' } });
  await answer({ card: { card: '9C' } });
  await allowAnyway({ do: 'move', unit: 'r2', path: [[28, 45, 0]] });
  await answer({ card: { card: '8D' } });
  await ask('computer.play', { ticket: (await ask('computer.plan', {})).ticket });
  await answer({ card: { card: '8H' } });
  await submit({ do: 'set-door', wall: 'door', open: true });
  await submit({ do: 'set-pin', pin: { id: 'late', at: [60, 10], text: named('Marker') } });
  await allowAnyway({ do: 'attack', primary: 'r1', support: [], target: 'b1' });
  await answer({ 'attack-1': 3 });
  return id;
}

/** `ask` gives a request's reply, and throws its error. The battle is left open. */
export async function playEveryFeature(ask, named = (what: string) => `The ${what}`) {
  await ask('campaign.create', { name: named('Campaign') });
  const { reference, troop } = await stockLibrary(ask, named);
  const players = { red: named('Player'), blue: named('Guest') };
  const create = (title, choices) =>
    ask('battle.create', { table: reference, title: named(title), players, options: OPTIONS, ...choices });

  const finished = await fightWithArmies(ask, named, create, troop);
  await ask('home', {});
  await ask('journal.game-note', { id: finished, text: named('Remark') });
  await ask('journal.note', { id: null, text: named('Note') });
  await ask('journal.next-time', { text: named('Reminder') });
  await ask('points.make', { name: named('Point') });
  await ask('print.choose-paper', { paper: 'Letter' });
  await ask('tv.prefer', { framing: 'table', margin: 2, textSize: 'medium', reducedMotion: true });
  const picture = await ask('picture.add', { webp: WEBP.handout });
  await ask('tv.show', { kind: 'handout', picture, name: named('Handout') });
  await ask('tv.show', { kind: 'game' });

  const tape = await fightByTape(ask, create);
  await ask('home', {});
  return {
    reference,
    finished,
    tape,
    scuffle: await scuffle(ask, named),
    battle: await fightComputer(ask, named, create),
  };
}
