import { expect, onTestFinished, test, vi } from 'vitest';
import { scuffleSeating } from '../games/scuffle/seating';
import { secretScuffles } from '../presenter/testing/secret-games';
import { playTwoEvenings } from '../presenter/testing/worlds';
import * as layout from '../storage/layout';
import { RateLimit } from './rate-limit';
import { Device, onLoopback } from './testing/room';

/** None of them changes the game: orders are held, and the dice are of no die. */
const ordersFor = ({ sheet }) => [
  ...['defend', 'both', 'act'].map((response) => ({ do: 'respond', response })),
  { do: 'use', name: sheet.knacks[0] ?? sheet.gear[0]?.name ?? 'Luck' },
  { do: 'choose', offered: 0 },
  { do: 'roll', faces: [99, 99] },
];

/** Seats a phone as each hero, with a stranger at the door, and gives every byte that they are sent. */
async function attend(app, note) {
  onTestFinished(() => app.phones.end());
  await app.ask('phones.invite');
  await app.ask('phones.hold-orders', { on: true });
  const devices = [await Device.knock(app, 'Stranger')];
  for (const { id } of app.phones.state.seats) devices.push(await Device.seated(app, 'Player', id));
  const catchUp = () => Promise.all(devices.map((device) => device.caughtUp()));
  let step = 0;
  return {
    async afterStep() {
      await catchUp();
      for (const device of devices.filter(({ view }) => view)) {
        const order = ordersFor(device.view)[step % 6];
        note(`${order.do}: ${await device.order(order)}`);
      }
      step++;
    },
    async messages() {
      await catchUp();
      // A device's key and pass, and a waiting order's id, are drawn at random.
      const random = /^{"say":"key".*|\/pictures\/[\w-]+|"id":"[0-9a-f]{16}"/g;
      return devices.flatMap(({ heard }) => heard.map((text) => text.replace(random, '')));
    },
  };
}

function twoEvenings(seed, steps, note = () => {}) {
  // A stamp is made from the game's id too.
  vi.spyOn(layout, 'newId').mockReturnValue('tonight');
  onTestFinished(() => vi.restoreAllMocks());
  // The limit on the rate would make the replies depend on the clock.
  vi.spyOn(RateLimit.prototype, 'spend').mockReturnValue(true);
  const subject = { ...secretScuffles, phones: { host: onLoopback, attend: (app) => attend(app, note) } };
  return playTwoEvenings(subject, seed, steps, note);
}

test('no hidden opponent, threat or note changes any byte that is sent to a hero’s phone or a stranger’s', async () => {
  const reached = new Set();
  for (const seed of [100, 300]) {
    const [one, other] = await twoEvenings(seed, 60, (what) => reached.add(what));
    expect(other).toEqual(one);
    expect(one.filter((text) => text.includes('"needed"')).length).toBeGreaterThan(5);
  }
  const expected = ['veiled step', 'secret add-opponent', 'replay done', 'respond: waiting'];
  expect(
    [...expected, 'respond: Not now', 'use: waiting', 'roll: A d20 has no 99'].filter((what) => !reached.has(what)),
  ).toEqual([]);
});

test.each([
  ['the count of steps', 'view', (view, { game }) => ({ ...view, heat: game.timeline.cursor })],
  ['a secret in the stamp alone', 'basisOf', (basis) => [basis, Math.random()]],
  ['a note in a refusal', 'interpret', (_, { game }) => ({ refusals: [{ title: game.state.note }] })],
])('the property notices %s', async (_, part, leak) => {
  const real = scuffleSeating[part];
  vi.spyOn(scuffleSeating, part).mockImplementation((...given) => leak(real(...given), ...given));
  const [one, other] = await twoEvenings(100, 15);
  expect(other).not.toEqual(one);
});
