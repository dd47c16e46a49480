import { command } from '../command.mjs';
import { installDependencies } from '../dependencies.mjs';
import { say, SetupError } from '../messages.mjs';
import { STAGES } from '../stages.mjs';

await command(async ([name, ...args]) => {
  const stage = name === undefined ? runEveryStage : STAGES.get(name);
  if (!stage)
    throw new SetupError(`There is no stage "${String(name)}". Choose from ${[...STAGES.keys()].join(', ')}.`);
  await installDependencies();
  return stage(args);
});

/** Goes on after a failure, so that one run shows all there is to fix. */
async function runEveryStage() {
  const failed = [];
  for (const [name, stage] of STAGES) {
    say(`\n── ${name} ──`);
    const start = performance.now();
    const passed = (await stage([])) === 0;
    say(`${name} ${passed ? 'passed' : 'FAILED'} in ${((performance.now() - start) / 1000).toFixed(1)} s`);
    if (!passed) failed.push(name);
  }
  if (failed.length > 0) throw new SetupError(`Failed: ${failed.join(', ')}. Run one alone with: npm test -- STAGE`);
  say('\nEvery stage passed.');
  return 0;
}
