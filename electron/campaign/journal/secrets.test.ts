import { expect, test, vi } from 'vitest';
import { EMPTY_SCENE, newOpponentSheet, newThreat, opponentFrom } from '#shared/scuffle/sheets';
import { temporaryFolder } from '../../storage/testing/folder';
import { requestsOn } from '../../ipc/testing/requests';

/** An untitled scuffle whose opponent and threat began in sight, and were then hidden. */
async function withTraitor() {
  const sent = [];
  const { session, handlers, presenter } = await requestsOn(temporaryFolder().store(), ({ view }) => sent.push(view));
  const scene = {
    ...EMPTY_SCENE,
    opponents: [opponentFrom('o', newOpponentSheet('Traitor', 3, 1))],
    threats: [newThreat('t', 'Bomb', 2)],
  };
  await handlers['party.change']({ change: { do: 'name-mission', name: 'First' } });
  const { id } = await handlers['scuffle.create']({ scene, heroes: [] });
  session.act({ do: 'submit', command: { do: 'edit-opponent', who: 'o', changes: { shown: 'hidden' } } });
  session.act({ do: 'submit', command: { do: 'edit-threat', who: 't', changes: { hidden: true } } });
  sent.length = 0;
  return { session, handlers, presenter, id, sent };
}

test('a replay on the TV does not show what has been hidden since', async () => {
  const { handlers, presenter } = await withTraitor();
  const sent = [0, 1, 2].map((step) => (handlers['replay.look']({ step, by: 0, onTv: true }), presenter.view));
  expect(sent.map(({ kind }) => kind)).toEqual(['scuffle', 'scuffle', 'scuffle']);
  expect(JSON.stringify(sent)).not.toMatch(/Traitor|Bomb/);
});

test('neither the recap nor the players’ report names a hidden opponent or the next mission', async () => {
  const { handlers, id, sent } = await withTraitor();
  await handlers['party.change']({ change: { do: 'new-mission', name: 'Ambush', restore: false } });
  await handlers['journal.recap']({ shown: true });
  expect(sent).toMatchObject([{ kind: 'recap', mission: 'First', games: [{ title: 'A scuffle' }] }]);
  expect(JSON.stringify([sent, await handlers['report.gather']({ id, secrets: false })])).not.toMatch(
    /Traitor|Bomb|Ambush/,
  );
  expect(await handlers['report.gather']({ id, secrets: true })).toMatchObject({ title: 'Traitor' });
});

test('opening a game to replay it sends the TV nothing', async () => {
  const { handlers, id, sent } = await withTraitor();
  await handlers['replay.open']({ id });
  await handlers['replay.look']({ step: 1, by: 0, onTv: false });
  expect(sent).toEqual([]);
});

test('a game remembers its nights, and an undo alone does not move it into tonight', async () => {
  const { session } = await withTraitor();
  const { playedAt } = session.game.metadata;
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 7 * 24 * 3600 * 1000 });
  session.act({ do: 'undo' });
  const afterUndo = session.game.metadata.playedAt;
  session.act({ do: 'submit', command: { do: 'set-heat', heat: 1 } });
  vi.useRealTimers();
  expect(afterUndo).toBe(playedAt);
  expect(session.game.metadata.nights.map(({ step }) => step)).toEqual([0, 1]);
});
