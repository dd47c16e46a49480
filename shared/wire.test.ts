import { expect, test } from 'vitest';
import { Decoder, Encoder, signatureOf } from './wire';

const tableWith = (door) => ({ width: 60, height: 60, terrain: [], walls: [{ id: 'the-gate', points: [], door }] });
const viewOf = (table, turn = 1) => ({ turn, battle: { table }, scenes: [{ table }] });
const copiesIn = (text) => text.split('the-gate').length - 1;

test('a table is sent once, and again only when it changes', () => {
  const [encoder, decoder] = [new Encoder(), new Decoder()];
  const views = [viewOf(tableWith('closed')), viewOf(tableWith('closed'), 2), viewOf(tableWith('open'), 3)];
  const texts = views.map((view) => encoder.encodeNext(view));
  const read = texts.map((text) => decoder.decode(text));
  expect(texts.map(copiesIn)).toEqual([1, 0, 1]);
  expect(read).toEqual(views);
  expect(read[1].scenes[0].table).toBe(read[0].battle.table);
});

test('a table comes again after a message without one', () => {
  const [encoder, decoder] = [new Encoder(), new Decoder()];
  const views = [viewOf(tableWith('open')), { kind: 'black' }, viewOf(tableWith('open'))];
  expect(views.map((view) => decoder.decode(encoder.encodeNext(view)))).toEqual(views);
});

test('a reply is read with the tables that were held when it was asked for', () => {
  const [encoder, decoder] = [new Encoder(), new Decoder()];
  const [closed, open] = [viewOf(tableWith('closed')), viewOf(tableWith('open'))];
  decoder.decode(encoder.encode(closed, []));
  const { held } = decoder;
  const slow = encoder.encode(closed, [...held.keys()]);
  decoder.decode(encoder.encode(open, [...held.keys()]));
  expect([copiesIn(slow), decoder.decode(slow, held)]).toEqual([0, closed]);
});

test('a window that has been reloaded holds nothing, and is sent the table', () => {
  const encoder = new Encoder();
  const view = viewOf(tableWith('open'));
  encoder.encode(view, []);
  expect(new Decoder().decode(encoder.encode(view, []))).toEqual(view);
});

test('a signature follows the content, and leaves the table out', () => {
  const signature = signatureOf(viewOf(tableWith('closed')));
  expect(signatureOf(viewOf(tableWith('closed')))).toBe(signature);
  expect(signatureOf(viewOf(tableWith('open')))).not.toBe(signature);
  expect(signatureOf(viewOf(tableWith('closed'), 2))).not.toBe(signature);
  expect(copiesIn(signature)).toBe(0);
});

test('a table is not sent again after a message that has none', () => {
  const [encoder, decoder] = [new Encoder(), new Decoder()];
  const view = viewOf(tableWith('open'));
  const sent = [view, { overlay: [] }, view].map((message) => encoder.encodeNext(message));
  expect(sent.map(copiesIn)).toEqual([1, 0, 0]);
  expect(sent.map((text) => decoder.decode(text)).at(-1)).toEqual(view);
});
