// The properties that hold for every rule set under random play. A subject gives:
//   rules, schemas                         as in its GameKind
//   randomStart(pick)                      a starting state
//   randomCommand(pick, state, underWay)   a command that its schema accepts, legal or not
//   look(game, pick, intent)               builds every view, and checks whatever else must hold after a step
//   tell(entry)                            names for what an entry did, to count what play has reached
import fc from 'fast-check';
import { expect } from 'vitest';
import { recordSchema } from '#shared/game/record';
import { Game, newRecord } from '../game';
import { pickerFrom } from './picker';
import { randomIntent } from './random-intents';

function expectUnchanged(game, before) {
  const { entries, ...rest } = game.record;
  const { entries: earlier, ...earlierRest } = before;
  for (const [field, value] of Object.entries(earlierRest)) expect(rest[field], field).toBe(value);
  expect(entries.length === earlier.length && entries.every((entry, index) => entry === earlier[index])).toBe(true);
}

function expectEventsToReplay({ rules }, game) {
  const { start, entries, cursor } = game.record;
  const events = entries.slice(0, cursor).flatMap((entry) => entry.events);
  expect(events.reduce((state, event) => rules.apply(state, event), start)).toEqual(game.state);
}

/** JSON has no −0, which no rule can tell from 0. */
const asSaved = (value) => JSON.parse(JSON.stringify(value));

function expectToSurviveSaving({ rules, schemas }, game) {
  const reopened = new Game(rules, recordSchema(schemas).parse(asSaved(game.record)));
  expect(reopened.dropped).toEqual([]);
  for (const part of ['state', 'underWay', 'record', 'canUndo']) {
    expect(asSaved(reopened[part]), part).toEqual(asSaved(game[part]));
  }
}

function expectUndoAndRedoToSpanTheGame({ rules }, game, start) {
  const copy = new Game(rules, game.record);
  const repeat = (intent, possible) => {
    for (let left = 10 * game.record.entries.length + 100; possible(); left--) {
      expect(left, `${intent} never ends`).toBeGreaterThan(0);
      expect(copy.act({ do: intent })).toEqual([]);
    }
  };
  repeat('undo', () => copy.canUndo);
  expect(copy.state).toEqual(start);
  repeat('redo', () => copy.timeline.next);
  expect(copy.timeline.cursor).toBe(game.record.entries.length);
  expect(copy.state).toEqual(game.timeline.stateAt(game.record.entries.length));
}

/**
 * Plays games at random and checks the properties. Gives how often each thing was reached, for the caller to assert
 * on: "accepted undo", "refused answer", "refusal bad-roll", "saved mid-ask" and whatever `subject.tell` names.
 */
export function playAtRandom(subject, { games, steps, seed }) {
  const reached = {};
  const note = (what) => (reached[what] = (reached[what] ?? 0) + 1);

  const play = (first, seeds) => {
    const game = new Game(subject.rules, newRecord(subject.randomStart(pickerFrom(first)), first));
    const start = game.state;
    for (const stepSeed of seeds) {
      const pick = pickerFrom(stepSeed);
      const intent = randomIntent(pick, game, subject);
      if (intent.do === 'submit') intent.command = subject.schemas.command.parse(intent.command);
      const before = game.record;
      const refusals = game.act(intent);
      note(`${refusals.length > 0 ? 'refused' : 'accepted'} ${intent.do}`);
      for (const { code } of refusals) note(`refusal ${code}`);
      if (refusals.length > 0) expectUnchanged(game, before);
      subject.look(game, pick, intent);
      if (pick.odds(0.01)) {
        expectToSurviveSaving(subject, game);
        if (game.underWay?.open) note('saved mid-ask');
      }
    }
    for (const entry of game.record.entries) {
      subject.tell(entry).forEach(note);
      if (entry.waived.length > 0) note('allowed anyway');
    }
    expectEventsToReplay(subject, game);
    expectToSurviveSaving(subject, game);
    expectUndoAndRedoToSpanTheGame(subject, game, start);
  };

  // A failing game shrinks by losing steps. A smaller seed would be no simpler, so seeds stay as they are.
  const anySeed = fc.noBias(fc.noShrink(fc.integer()));
  const seeds = fc.noBias(fc.array(anySeed, { maxLength: steps, size: 'max' }));
  fc.assert(fc.property(anySeed, seeds, play), { numRuns: games, seed });
  return reached;
}
