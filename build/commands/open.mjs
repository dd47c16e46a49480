import { prepareApp } from '../app.mjs';
import { command } from '../command.mjs';
import { hasDisplay } from '../displays/displays.mjs';
import { openApp } from '../electron/launch.mjs';
import { SetupError } from '../messages.mjs';

await command(async (args) => {
  if (hasDisplay(process.platform, process.env)) return openApp(await prepareApp(), args);
  throw new SetupError('There is no display to open the app on. --help lists what works without one.');
});
