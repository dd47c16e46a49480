import { command } from '../command.mjs';
import { installDependencies } from '../dependencies.mjs';
import { torture } from '../torture.mjs';

await command(async (args) => {
  await installDependencies();
  return torture(args);
});
