import { join, resolve } from 'node:path';
import { prepareApp } from '../app.mjs';
import { command } from '../command.mjs';
import { playDemo } from '../demo.mjs';
import { hasDisplay } from '../displays/displays.mjs';
import { openApp } from '../electron/launch.mjs';
import { say } from '../messages.mjs';
import { ROOT, TYPED_IN } from '../paths.mjs';

await command(async (args) => {
  if (hasDisplay(process.platform, process.env)) return openApp(await prepareApp(), args);
  say('There is no display to open the app on, so it will play a demo battle on virtual displays and take pictures.');
  const pictures = process.env.DEMO_PICTURES;
  return playDemo(pictures ? resolve(TYPED_IN, pictures) : join(ROOT, 'demo-pictures'));
});
