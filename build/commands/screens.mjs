import { withAppOn } from '../app.mjs';
import { command } from '../command.mjs';
import { startLaptopAndTv } from '../displays/laptop-and-tv.mjs';
import { SetupError } from '../messages.mjs';
import { TYPED_IN } from '../paths.mjs';
import { run } from '../processes.mjs';

await command(([program, ...args]) => {
  if (!program) throw new SetupError('Name a command to run on the virtual displays: npm run screens -- COMMAND…');
  return withAppOn(startLaptopAndTv, (env) => run(program, args, { env, cwd: TYPED_IN }));
});
