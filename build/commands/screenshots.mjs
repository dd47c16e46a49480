import { join } from 'node:path';
import { command } from '../command.mjs';
import { playDemo } from '../demo.mjs';
import { ROOT } from '../paths.mjs';

await command(() => playDemo(join(ROOT, 'docs', 'pictures')));
