import { join, resolve } from 'node:path';
import { command } from '../command.mjs';
import { packageApp, targetsFor } from '../package/package.mjs';
import { ROOT, TYPED_IN } from '../paths.mjs';

const OUTPUT = '--out=';

await command(async (args) => {
  const folder = args.find((arg) => arg.startsWith(OUTPUT))?.slice(OUTPUT.length);
  const named = args.filter((arg) => !arg.startsWith(OUTPUT));
  await packageApp(targetsFor(process.platform, named), folder ? resolve(TYPED_IN, folder) : join(ROOT, 'dist'));
  return 0;
});
