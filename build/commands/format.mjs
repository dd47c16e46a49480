import { command } from '../command.mjs';
import { installDependencies } from '../dependencies.mjs';
import { runTool } from '../tools.mjs';

await command(async (paths) => {
  await installDependencies();
  return runTool('prettier', ['--write', '--list-different', ...(paths.length > 0 ? paths : ['.'])]);
});
