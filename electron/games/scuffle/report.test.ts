import { expect, test } from 'vitest';
import { AS_PUBLIC, AS_REFEREE } from '#shared/game/viewer';
import { newOpponentSheet, opponentFrom } from '#shared/scuffle/sheets';
import { scuffleKind } from './kind';
import { table } from './testing/games';

test('a report tells who fell, each Snag’s story and who joined, as far as its reader knows', () => {
  const at = table();
  at.round('evenly-matched', 1, 3, 5);
  at.roll(9, 2);
  at.revise({ edits: { harmTaken: 3, story: 'The roof falls in' } });
  at.confirm();
  const lurker = { ...opponentFrom('lurker', newOpponentSheet('Lurker', 3, 1)), shown: 'hidden' };
  at.submit({ do: 'add-opponent', opponent: lurker });
  at.submit({ do: 'set-gumption', who: 'quinn', gumption: 1, reason: '' });
  const told = (viewer) => scuffleKind.report(scuffleKind.view(at.game, viewer), []).turningPoints;
  expect(told(AS_PUBLIC)).toMatchObject([
    { when: 'Round 1', text: 'Ravenous Bugblatter Beast took out Quinn.', face: { name: 'Quinn', out: true } },
    { text: 'A Snag for Quinn: The roof falls in.' },
    { text: 'Quinn got back in.' },
  ]);
  expect(told(AS_REFEREE)[2].text).toBe('Lurker joined the fight.');
});
