// What a hurried referee might do next in any game, rightly or wrongly.
import { DECK } from '#shared/cards';

const JUNK = [0, -1, 21, 2.5, '3', 'nobody', null, [], { card: '1X' }];

function answersTo(pick, ask) {
  const orJunk = (answer) => (pick.odds(0.05) ? pick.one(JUNK) : answer);
  if (ask.kind === 'confirm') return { [ask.key]: orJunk(true) };
  if (ask.kind === 'choice') return { [ask.key]: orJunk(pick.one(ask.options).id) };
  if (ask.kind === 'card') {
    const ifDrawn = pick.one([{}, { ifDrawn: 'allow' }, { ifDrawn: 'reshuffle' }]);
    return { [ask.key]: orJunk({ card: pick.one(DECK), ...ifDrawn }) };
  }
  // Even dice would seldom show doubles, behind which half of the asks lie.
  const shared = pick.odds(0.3) ? pick.whole(1, 4) : null;
  return Object.fromEntries(
    pick.some(ask.dice, 0.85).map(({ key, die }) => [key, orJunk(shared ?? pick.whole(1, die))]),
  );
}

const answersToOneOf = (pick, asked) => (asked.length > 0 ? answersTo(pick, pick.one(asked).ask) : { nothing: 1 });

export function randomIntent(pick, game, { rules, randomCommand }) {
  const { underWay } = game;
  const submit = () => {
    const command = randomCommand(pick, game.state, underWay?.command);
    const waive = pick.odds(0.15) ? pick.some(rules.check(game.state, command), 0.9).map(({ id }) => id) : [];
    return { do: 'submit', command, waive };
  };
  return pick.weighted([
    [underWay ? 18 : 90, submit],
    [underWay ? 40 : 0, () => ({ do: 'answer', answers: answersTo(pick, underWay.open) })],
    [2, () => ({ do: 'answer', answers: answersToOneOf(pick, underWay?.asked ?? []) })],
    [underWay ? 30 : 1, () => ({ do: 'chance' })],
    [3, () => ({ do: 'retype', answers: answersToOneOf(pick, game.lastAsked) })],
    [2, () => ({ do: 'again' })],
    [2, () => ({ do: 'cancel' })],
    [5, () => ({ do: 'undo' })],
    [game.timeline.next ? 40 : 1, () => ({ do: 'redo' })],
  ]);
}
