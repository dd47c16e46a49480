import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { beforePaint, cancelBeforePaint } from './frames';

const requested = [];
const frame = () => requested.splice(0).forEach((callback) => callback());

beforeEach(() => void vi.stubGlobal('requestAnimationFrame', (callback) => requested.push(callback)));
afterEach(() => void vi.unstubAllGlobals());

test('a job runs once in the next frame, with the jobs that it brings about, and then no frame is asked for', () => {
  const done = [];
  const draw = () => done.push('draw');
  const change = () => {
    done.push('change');
    beforePaint(draw);
  };
  beforePaint(change);
  beforePaint(change);
  expect(done).toEqual([]);
  frame();
  expect(done).toEqual(['change', 'draw']);
  expect(requested).toEqual([]);
});

test('a cancelled job does not run, and one that throws does not stop the next', () => {
  const [cancelled, later] = [vi.fn(), vi.fn()];
  beforePaint(cancelled);
  beforePaint(() => {
    throw new Error('broken');
  });
  beforePaint(later);
  cancelBeforePaint(cancelled);
  expect(frame).toThrow('broken');
  frame();
  expect(later).toHaveBeenCalledOnce();
  expect(cancelled).not.toHaveBeenCalled();
});
