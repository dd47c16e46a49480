import {
  aliasCalled,
  groupFrom,
  newCharacter,
  newGoal,
  newHero,
  newOpponentSheet,
  newThreat,
  opponentFrom,
} from '#shared/scuffle/sheets';
import { isTakenOut, OUTLOOKS, RESPONSES, TWISTS, USUAL_LADDER } from '#shared/scuffle/terms';
import { nextTurn } from '../rules/turn';
import { example } from './games';
import { randomMapChange } from './maps';

const anyId = (pick, prefix) => `${prefix}${pick.whole(1, 6)}`;

const anyAlias = (pick, odds) => (pick.odds(odds) ? aliasCalled(pick.one(['A waiter', 'An old man'])) : null);

const anyOpponent = (pick, id) => ({
  ...opponentFrom(
    id,
    newOpponentSheet(`Foe ${id}`, pick.whole(1, 6), pick.whole(0, 2), pick.some(['Scary', 'Loud'], 0.4)),
  ),
  shown: pick.one(['figures', 'figures', 'name', 'hidden']),
  alias: anyAlias(pick, 0.25),
});

const anyGoal = (pick, id) => ({ ...newGoal(id, `Goal ${id}`, pick.whole(1, 4)), hidden: pick.odds(0.2) });
const anyCharacter = (pick, id) => ({ ...newCharacter(id, `Local ${id}`), hidden: pick.odds(0.3) });

export const randomScene = (pick) =>
  example({
    mode: 'scene',
    opponents: [],
    goals: pick.some(['g1', 'g2'], 0.8).map((id) => anyGoal(pick, id)),
    characters: pick.some(['c1', 'c2', 'c3'], 0.7).map((id) => anyCharacter(pick, id)),
  });

export const randomScuffle = (pick) =>
  example({
    mode: pick.odds(0.1) ? 'checks' : 'scuffle',
    heat: pick.whole(0, 5),
    board: pick.odds(0.5),
    opponents: pick.some(['o1', 'o2', 'o3'], 0.6).map((id) => anyOpponent(pick, id)),
    goals: pick.some(['g1', 'g2'], 0.5).map((id) => anyGoal(pick, id)),
  });

function anyTurn(pick, scuffle, underWay, someone) {
  const base = (underWay?.do === 'resolve' && underWay) ||
    nextTurn(scuffle) || { ...nextTurn(example({ mode: 'checks' })) };
  const edits = {
    harmTaken: pick.whole(0, 2),
    heat: pick.whole(-2, 2),
    progress: pick.whole(0, 3),
    time: pick.whole(0, 2),
    story: 'It happens',
    tag: pick.one([null, 'Tagged']),
  };
  return pick.one([
    { ...base, response: pick.one(RESPONSES) },
    { ...base, response: pick.one(RESPONSES) },
    { ...base, hero: someone() },
    { ...base, facing: { kind: 'opponent', id: scuffle.opponents.find(isTakenOut)?.id ?? 'nobody' } },
    { ...base, facing: pick.one([null, { kind: pick.one(['opponent', 'threat']), id: someone() }]) },
    {
      ...base,
      steps: [{ name: 'A step', shift: pick.whole(-4, 4), harm: pick.whole(0, 3) }],
      modifier: pick.whole(-3, 3),
    },
    { ...base, spentOn: pick.one(['', 'a rescue']) },
    { ...base, goal: pick.one([null, someone(), ...scuffle.goals.map(({ id }) => id)]) },
    { ...base, goal: pick.one(scuffle.goals)?.id ?? null },
    { ...base, edits },
    { ...base, edits: { offer: ['This', 'That'] } },
  ]);
}

function anyGroupCommand(pick, { opponents }, who) {
  const members = [pick.one([who, ...opponents.map(({ id }) => id)]), ...pick.some(opponents, 0.3).map(({ id }) => id)];
  const ids = [anyId(pick, 'm'), anyId(pick, 'n')];
  return pick.one([
    { do: 'add-group', opponents: groupFrom(ids, anyOpponent(pick, 'pack'), opponents) },
    { do: 'edit-group', members, changes: pick.one([{ harm: 1 }, { shown: pick.one(['hidden', 'figures']) }]) },
    { do: 'edit-group', members, changes: { alias: anyAlias(pick, 0.8) } },
    { do: 'remove-group', members },
    { do: 'unmask', members: [opponents.find(({ alias }) => alias)?.id ?? who] },
  ]);
}

function anyGoalCommand(pick, { goals }, anyone) {
  const who = pick.one([anyone, ...goals.map(({ id }) => id)]);
  return pick.one([
    { do: 'add-goal', goal: anyGoal(pick, anyId(pick, 'g')) },
    { do: 'edit-goal', who, changes: pick.one([{ size: pick.whole(1, 6) }, { hidden: pick.odds(0.5) }]) },
    { do: 'set-progress', who, filled: pick.whole(-1, 5) },
  ]);
}

function anyTalk(pick, { characters }, anyone) {
  const who = pick.one([anyone, ...characters.map(({ id }) => id)]);
  return pick.one([
    { do: 'add-character', character: anyCharacter(pick, anyId(pick, 'c')) },
    { do: 'edit-character', who, changes: { hidden: pick.odds(0.7) } },
    { do: 'speak', speech: { who, words: pick.one(['', 'Halt!']) } },
    { do: 'speak', speech: pick.odds(0.5) ? { who, words: 'Well met' } : null },
  ]);
}

export function randomCommand(pick, scuffle, underWay) {
  const { heroes, opponents, threats, goals, characters, tags, mode } = scuffle;
  const ids = [...heroes, ...opponents, ...threats, ...goals, ...characters, ...tags].map(({ id }) => id);
  const someone = () => pick.one([...ids, 'nobody']);
  const who = someone();
  return pick.weighted([
    [scuffle.waiting.length > 0 || mode === 'scene' ? 3 : 40, () => ({ do: 'round', outlook: pick.one(OUTLOOKS) })],
    [30, () => anyTurn(pick, scuffle, underWay, someone)],
    [mode === 'scene' ? 1 : 7, () => anyGroupCommand(pick, scuffle, who)],
    [6, () => anyGoalCommand(pick, scuffle, who)],
    [mode === 'scene' ? 25 : 1, () => anyTalk(pick, scuffle, who)],
    [6, () => ({ do: 'go-earlier', hero: pick.one([who, ...scuffle.waiting]) })],
    [10, () => ({ do: 'set-gumption', who, gumption: pick.whole(-1, 8), reason: pick.one(['', 'a rest']) })],
    [3, () => ({ do: 'add-hero', hero: newHero(pick.one([who, anyId(pick, 'h')]), 'Newcomer', 3) })],
    [3, () => ({ do: 'add-opponent', opponent: anyOpponent(pick, pick.one([who, anyId(pick, 'o')])) })],
    [2, () => ({ do: 'add-threat', threat: newThreat(anyId(pick, 't'), 'A leak', pick.one([null, 1, 3])) })],
    [1, () => ({ do: 'add-tag', tag: { id: anyId(pick, 'tag-'), name: 'Smoke', twist: pick.one(TWISTS) } })],
    [2, () => ({ do: 'edit-hero', who, changes: { max: pick.whole(1, 5) } })],
    [2, () => ({ do: 'edit-opponent', who, changes: pick.one([{ max: pick.whole(1, 5) }, { shown: 'hidden' }]) })],
    [2, () => ({ do: 'edit-threat', who, changes: pick.one([{ countdown: pick.whole(0, 2) }, { hidden: true }]) })],
    [2, () => ({ do: 'remove', who })],
    [1, () => ({ do: 'place', who, at: [pick.whole(0, 64), pick.whole(0, 36)] })],
    [1, () => ({ do: 'set-scene', changes: { board: pick.odds(0.5) } })],
    [6, () => randomMapChange(pick, scuffle, who)],
    [1, () => ({ do: 'set-heat', heat: pick.whole(0, 6) })],
    [
      1,
      () => ({
        do: 'catch-up',
        heroes: scuffle.heroes.map((hero) => ({ ...hero, gumption: pick.whole(0, hero.max) })),
        heat: 0,
        ladder: USUAL_LADDER,
      }),
    ],
    [scuffle.ending === null ? 1 : 40, () => ({ do: 'set-ending', ending: scuffle.ending === null ? 'Over' : null })],
  ]);
}
