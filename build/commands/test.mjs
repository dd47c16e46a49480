import { command } from '../command.mjs';
import { installDependencies } from '../dependencies.mjs';
import { say, SetupError } from '../messages.mjs';
import { CHECKS, TESTS } from '../stages.mjs';
import { captureTool, runTool } from '../tools.mjs';

const CHECKS_AT_ONCE = 2;

await command(async ([name, ...args]) => {
  const stage = name === undefined ? runEveryStage : stageCalled(name);
  await installDependencies();
  return stage(args);
});

/**
 * @param {string} name
 * @returns {(args: string[]) => Promise<number>}
 */
function stageCalled(name) {
  const check = CHECKS.find(([each]) => each === name)?.[1];
  if (check) return (args) => runTool(...check(args));
  const test = TESTS.get(name);
  if (test) return test;
  throw new SetupError(
    `There is no stage "${name}". Choose from ${[...CHECKS, ...TESTS].map(([each]) => each).join(', ')}.`,
  );
}

/** Goes on after a failure, so that one run shows all there is to fix. */
async function runEveryStage() {
  /** @type {string[]} */
  const failed = [];
  /** @type {(name: string, start: number, code: number) => void} */
  const report = (name, start, code) => {
    say(`${name} ${code === 0 ? 'passed' : 'FAILED'} in ${((performance.now() - start) / 1000).toFixed(1)} s`);
    if (code !== 0) failed.push(name);
  };

  say(`Checking ${CHECKS.map(([name]) => name).join(', ')}…`);
  // The lanes share one iterator, so each takes the next check as it falls free.
  const waiting = CHECKS.values();
  const lane = async () => {
    for (const [name, check] of waiting) {
      const start = performance.now();
      const { code, stdout, stderr } = await captureTool(...check([]));
      say(`\n── ${name} ──\n${stdout}${stderr}`.trimEnd());
      report(name, start, code);
    }
  };
  await Promise.all(Array.from({ length: CHECKS_AT_ONCE }, lane));

  for (const [name, test] of TESTS) {
    say(`\n── ${name} ──`);
    report(name, performance.now(), await test([]));
  }
  if (failed.length > 0) throw new SetupError(`Failed: ${failed.join(', ')}. Run one alone with: npm test -- STAGE`);
  say('\nEvery stage passed.');
  return 0;
}
