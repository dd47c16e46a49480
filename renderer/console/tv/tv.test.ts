import { expect, test, vi } from 'vitest';
import { privacy } from '../secrets/privacy.svelte';
import { tv } from './tv.svelte';

const PHOTOGRAPH = vi.hoisted(() => new Uint8Array([1]));

vi.mock('../../ui/motion.svelte', () => ({ motion: { reduce: () => {} } }));
vi.mock('../shell/app.svelte', () => ({ app: {} }));
vi.mock('../secrets/privacy.svelte', () => ({ privacy: {} }));
vi.mock('../shell/client', () => ({
  ask: async () => ({ preferences: {} }),
  bridge: { onTv: () => {}, onPreview: (take) => take(PHOTOGRAPH) },
  latestOnly: (work) => work,
}));

test.each([
  ['the referee', 'a side’s view', true, { on: false }, { privateTo: 'red' }],
  ['the public', 'the public view', true, { on: true }, {}],
  ['the public', 'a side’s view', false, { on: true }, { privateTo: 'red' }],
  ['the public', 'a curtain that has just fallen', false, { on: true }, { curtain: 'blue' }],
  ['a side', 'the other’s view', false, { on: true, side: 'blue' }, { privateTo: 'red' }],
])('with %s at the console and %s on the TV, its photograph is shown: %s', async (_, __, isShown, eyes, state) => {
  await tv.start();
  Object.assign(privacy, { side: undefined, ...eyes });
  tv.state = { ...tv.state, ...state };
  expect(tv.preview).toBe(isShown ? PHOTOGRAPH : null);
});
