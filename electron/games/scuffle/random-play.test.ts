import { expect, test } from 'vitest';
import { scuffleCommand } from '#shared/scuffle/commands';
import { scuffleEvent } from '#shared/scuffle/events';
import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { playView } from '../../engine/play-view';
import { lostInJson } from '../../engine/testing/lost-in-json';
import { playAtRandom } from '../../engine/testing/random-play';
import { standingHeroes } from './rules/cast';
import { scuffleKind } from './kind';
import { randomCommand, randomScene, randomScuffle } from './testing/random-scuffles';

const { rules, schemas, narrate, view: viewOf, consoleView, tvView, standing } = scuffleKind;

function look(game, pick) {
  const scuffle = game.state;
  const view = consoleView(viewOf(game, AS_REFEREE));
  const views = [view.plan, tvView(viewOf(game, AS_PUBLIC), { title: 'A scuffle' }), standing(scuffle)];
  if (pick.odds(0.05)) {
    const earlier = pick.whole(0, game.timeline.cursor);
    for (const viewer of [AS_REFEREE, AS_PUBLIC, { is: 'hero', hero: scuffle.heroes[0].id }]) {
      views.push(playView(viewOf(game, viewer), narrate), consoleView(viewOf(game, viewer, earlier)));
    }
  }
  expect(JSON.stringify(views)).not.toMatch(/undefined|NaN|\[object|\{(hero|opponent|threat)\}/);
  if (game.timeline.cursor % 5 === 0) expect(lostInJson([view, views])).toEqual([]);

  const fighters = [...scuffle.heroes, ...scuffle.opponents];
  expect(fighters.filter(({ gumption, max }) => gumption < 0 || gumption > max)).toEqual([]);
  expect(scuffle.waiting.filter((id) => !standingHeroes(scuffle).some((hero) => hero.id === id))).toEqual([]);
  expect(scuffle.goals.filter(({ filled, size }) => filled < 0 || filled > size)).toEqual([]);
  // What the plan offers, the command allows.
  for (const response of view.plan?.responses ?? []) {
    expect(rules.check(scuffle, { ...view.plan.command, response }).map(({ code }) => code)).not.toContain(
      'bad-response',
    );
  }
}

const tell = ({ command, events }) => [`command ${command.do}`, ...events.map(({ is }) => `event ${is}`)];

test('random play never crashes, a refusal changes nothing, and a scuffle replays, reopens, undoes and redoes', () => {
  const randomStart = (pick) => (pick.odds(0.25) ? randomScene(pick) : randomScuffle(pick));
  const subject = { rules, schemas, randomStart, randomCommand, look, tell };
  const reached = playAtRandom(subject, { games: 16, steps: 600, seed: 1 });
  const refusals = 'game-over wrong-phase not-your-turn not-a-tie bad-response taken-out bad-roll bad-choice';
  const expected = [
    ...scuffleCommand.options.map(({ shape }) => `command ${shape.do.value}`),
    ...scuffleEvent.options.map(({ shape }) => `event ${shape.is.value}`),
    ...['submit', 'answer', 'chance', 'retype', 'again', 'undo', 'redo'].map((name) => `accepted ${name}`),
    ...refusals.split(' ').map((code) => `refusal ${code}`),
    ...['allowed anyway', 'saved mid-ask'],
  ];
  expect(expected.filter((what) => !reached[what])).toEqual([]);
  expect(reached['accepted submit'] + reached['refused submit']).toBeGreaterThan(1500);
});
