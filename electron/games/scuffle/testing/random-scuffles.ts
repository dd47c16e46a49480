import { newHero, newOpponentSheet, newThreat, opponentFrom } from '#shared/scuffle/sheets';
import { isTakenOut, OUTLOOKS, RESPONSES, TWISTS, USUAL_LADDER } from '#shared/scuffle/terms';
import { nextTurn } from '../rules/turn';
import { example } from './games';
import { randomMapChange } from './maps';

const anyId = (pick, prefix) => `${prefix}${pick.whole(1, 6)}`;

const anyOpponent = (pick, id) => ({
  ...opponentFrom(
    id,
    newOpponentSheet(`Foe ${id}`, pick.whole(1, 6), pick.whole(0, 2), pick.some(['Scary', 'Loud'], 0.4)),
  ),
  shown: pick.one(['figures', 'figures', 'name', 'hidden']),
});

export const randomScuffle = (pick) =>
  example({
    mode: pick.odds(0.1) ? 'checks' : 'scuffle',
    heat: pick.whole(0, 5),
    board: pick.odds(0.5),
    opponents: pick.some(['o1', 'o2', 'o3'], 0.6).map((id) => anyOpponent(pick, id)),
  });

function anyTurn(pick, scuffle, underWay, someone) {
  const base = (underWay?.do === 'resolve' && underWay) ||
    nextTurn(scuffle) || { ...nextTurn(example({ mode: 'checks' })) };
  const edits = {
    harmTaken: pick.whole(0, 2),
    heat: pick.whole(-2, 2),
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
    { ...base, edits },
    { ...base, edits: { offer: ['This', 'That'] } },
  ]);
}

export function randomCommand(pick, scuffle, underWay) {
  const ids = [...scuffle.heroes, ...scuffle.opponents, ...scuffle.threats, ...scuffle.tags].map(({ id }) => id);
  const someone = () => pick.one([...ids, 'nobody']);
  const who = someone();
  return pick.weighted([
    [scuffle.waiting.length > 0 ? 3 : 40, () => ({ do: 'round', outlook: pick.one(OUTLOOKS) })],
    [30, () => anyTurn(pick, scuffle, underWay, someone)],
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
