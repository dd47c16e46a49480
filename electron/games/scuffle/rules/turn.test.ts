import { describe, expect, test } from 'vitest';
import { newHero } from '#shared/scuffle/sheets';
import { chancesOf } from './round';
import { example, table } from '../testing/games';
import { logLine } from '../views/log';

const KNACK = { name: 'Muscles', shift: -1 };

/** Quinn is up, Pinned Down by the Scary beast. */
function pinned(changes) {
  const at = table(changes);
  at.round('evenly-matched', 1, 3, 5);
  return at;
}

describe('a turn', () => {
  test('nothing is applied until the referee confirms', () => {
    const { roll, confirm, gumption, game } = pinned();
    roll(9, 2);
    expect([gumption('quinn'), game.state.heat]).toEqual([3, 0]);
    confirm();
    expect([gumption('quinn'), game.state.heat]).toEqual([0, 1]);
  });

  test('the next hero does not go on facing an opponent who has been hidden', () => {
    const { roll, confirm, submit, plan } = pinned();
    roll(18, 3);
    confirm();
    expect(plan()).toMatchObject({ command: { facing: { id: 'beast' } }, difficulty: 'hard' });
    submit({ do: 'edit-opponent', who: 'beast', changes: { shown: 'hidden' } });
    expect(plan()).toMatchObject({ command: { facing: null }, difficulty: 'tricky' });
  });

  test('a Knack remembered after the roll keeps the dice and changes the result', () => {
    const { roll, revise, plan } = pinned();
    roll(12, 3);
    expect(plan().rolled.result.success).toBe(false);
    revise({ steps: [KNACK] });
    expect(plan().rolled).toMatchObject({ result: { d20: 12, success: true }, outcome: { harmTaken: 0 } });
  });

  test('the chance of each rung counts the modifier', () => {
    const { revise, plan } = pinned();
    expect(plan().rungs.map(({ chance }) => chance)).toEqual([0.8, 0.55, 0.3, 0.05]);
    revise({ modifier: -1 });
    expect(plan().rungs.map(({ chance }) => chance)).toEqual([0.75, 0.5, 0.25, 0]);
  });

  test('the risk is named before the roll', () => {
    const { plan, roll, confirm, revise } = pinned();
    expect(plan().risk).toBe('On a failure Quinn takes 3 Harm and is Taken Out');
    roll(20, 3);
    confirm();
    revise({ response: 'counter' });
    expect(plan().risk).toBe('Either way Sandy takes 3 Harm and is Taken Out');
  });

  test('Harm that was edited for a failure lapses when it becomes a success, but the Snag’s words stay', () => {
    const { roll, revise, plan } = pinned();
    roll(12, 1);
    revise({ edits: { ...plan().rolled.edits, harmTaken: 2, story: 'A rockfall' } });
    expect(plan().rolled.outcome).toMatchObject({ harmTaken: 2, story: 'A rockfall' });
    revise({ steps: [KNACK] });
    expect(plan().rolled.outcome).toMatchObject({ harmTaken: 0, story: 'A rockfall', heat: 1 });
  });

  test('an idea’s Harm lasts with its story, and the referee’s is added to whatever is proposed', () => {
    const { roll, revise, plan } = pinned();
    roll(12, 1);
    const more = { story: 'A rockfall', storyHarm: { harmTaken: 1 }, addedHarm: { harmTaken: -2 } };
    revise({ edits: { ...plan().rolled.edits, ...more } });
    expect(plan().rolled.outcome.harmTaken).toBe(3 + 1 - 2);
    revise({ steps: [KNACK] });
    expect(plan().rolled.outcome).toMatchObject({ harmTaken: 1, story: 'A rockfall' });
  });

  test('undo reopens a confirmed outcome with its dice', () => {
    const { roll, confirm, act, plan, gumption } = pinned();
    roll(9, 2);
    confirm();
    act({ do: 'undo' });
    expect([gumption('quinn'), plan().command.hero, plan().rolled.result.d20]).toEqual([3, 'quinn', 9]);
  });

  test('a retyped die that changes the result must be confirmed afresh', () => {
    const { roll, confirm, act, game, gumption } = pinned();
    roll(19, 3);
    confirm();
    act({ do: 'retype', answers: { 'd20-quinn': 9 } });
    expect([game.underWay.open.kind, gumption('quinn')]).toEqual(['confirm', 3]);
  });

  test('gear deals its own Harm, and a trait adds to the opponent’s', () => {
    const [beast] = example().opponents;
    const { round, revise, roll, plan } = table({
      opponents: [{ ...beast, harm: 1, traits: [{ name: 'Claws', shift: 0, harm: 1 }] }],
    });
    round('evenly-matched', 3, 4, 4);
    revise({ response: 'counter', steps: [{ name: 'Blaster', shift: -1, harm: 3 }] });
    roll(5, 3);
    expect(plan().rolled.outcome).toMatchObject({ harmTaken: 2, harmDealt: 3 });
  });

  test('a threat is Tricky and proposes no Harm', () => {
    const { revise, roll, plan } = pinned();
    revise({ facing: { kind: 'threat', id: 'cave' } });
    roll(9, 3);
    expect(plan()).toMatchObject({
      difficulty: 'tricky',
      rolled: { result: { success: false }, outcome: { harmTaken: 0 } },
    });
  });

  test('a campaign’s own ladder is used', () => {
    const { roll, plan } = pinned({ ladder: { easy: 4, tricky: 8, hard: 12, epic: 16 } });
    roll(12, 3);
    expect(plan().rolled.result.success).toBe(true);
  });

  test('the log shows the steps and the arithmetic', () => {
    const { revise, roll, confirm, game } = pinned();
    revise({ steps: [KNACK], modifier: 1 });
    roll(8, 2);
    confirm();
    expect(logLine(game.timeline.lastDecision).text).toBe(
      'Quinn defended against Ravenous Bugblatter Beast. Tricky 10+ (Scary +1, Muscles −1); d20 8 +1 = 9, d6 2: failure with a Snag. Quinn: Gumption 3 → 0, Taken Out. Heat 0 → 1.',
    );
  });
});

describe('a round', () => {
  test('each outlook’s chances', () => {
    expect(Object.values(chancesOf('tight-spot'))).toEqual([20 / 36, 12 / 36, 4 / 36]);
    expect(Object.values(chancesOf('evenly-matched'))).toEqual([1 / 3, 1 / 3, 1 / 3]);
    expect(Object.values(chancesOf('high-ground'))).toEqual([4 / 36, 12 / 36, 20 / 36]);
  });

  test('a tie can be reordered, and anything else only by overruling', () => {
    const { round, submit, game } = table();
    round('evenly-matched', 2, 2, 5);
    submit({ do: 'go-earlier', hero: 'sandy' });
    expect([game.state.waiting, game.underWay.command.hero]).toEqual([['sandy', 'quinn', 'jimmy'], 'sandy']);
    expect(game.act({ do: 'submit', command: { do: 'go-earlier', hero: 'jimmy' } })).toMatchObject([
      { code: 'not-a-tie', waivable: true },
    ]);
  });

  test('a countdown drops once when the round ends, however it ends', () => {
    const { round, submit, game } = table();
    const oxygen = () => game.state.threats[1].countdown;
    round('evenly-matched', 1, 2, 3);
    submit({ do: 'remove', who: 'quinn' });
    submit({ do: 'set-gumption', who: 'sandy', gumption: 0, reason: '' });
    expect(oxygen()).toBe(4);
    submit({ do: 'set-gumption', who: 'jimmy', gumption: 0, reason: '' });
    submit({ do: 'set-gumption', who: 'jimmy', gumption: 1, reason: '' });
    expect(oxygen()).toBe(3);
  });

  test('a hero who joins mid-round rolls from the next, and leaves the turn under way alone', () => {
    const { roll, submit, game, plan } = pinned();
    roll(12, 3);
    submit({ do: 'add-hero', hero: newHero('ada', 'Ada', 3) });
    expect([game.state.waiting, plan().rolled.result.d20]).toEqual([['quinn', 'sandy', 'jimmy'], 12]);
  });
});

describe('prompts', () => {
  const stories = (heat, changes) => {
    const { roll, plan } = pinned({ heat, ...changes });
    roll(3, 1);
    return plan().rolled.prompts.map(({ story }) => story);
  };

  test('use the scene’s opponent and threat, and differ at each tier of Heat', () => {
    const [opponent, threat] = stories(0);
    expect(opponent).toContain('Ravenous Bugblatter Beast');
    expect(threat).toMatch(/Unstable cave|Low oxygen/);
    expect(new Set([...stories(0), ...stories(2), ...stories(4)]).size).toBe(9);
  });

  test('are still three on an empty scene', () => {
    expect(stories(0, { opponents: [], threats: [] })).toHaveLength(3);
  });
});
