import type { ElectronApplication } from '@playwright/test';

const MOST_TRIES = 3;

/**
 * V8's inspector holds a reply weakly, and loses it if the main process collects garbage at the wrong moment. So the
 * code runs once, its outcome is kept in the app, and only a lost reply is asked for again.
 */
export function steadyEvaluate(electron: ElectronApplication) {
  const evaluate = electron.evaluate.bind(electron);
  let calls = 0;
  electron.evaluate = async (code, argument) => {
    const call = { id: calls++, source: `(${code})`, argument };
    for (let tries = 1; ; tries++) {
      try {
        return await evaluate((modules, { id, source, argument }) => {
          globalThis.outcomes ??= [];
          return (globalThis.outcomes[id] ??= Promise.resolve(globalThis.eval(source)(modules, argument)));
        }, call);
      } catch (error) {
        if (tries === MOST_TRIES || !String(error).includes('promise was garbage collected')) throw error;
      }
    }
  };
}
