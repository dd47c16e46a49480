#!/usr/bin/env node
// The `space-opera-referee` command.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { command } from '../command.mjs';
import { isCheckout } from '../dependencies.mjs';
import { manifestOf } from '../manifest.mjs';
import { ROOT } from '../paths.mjs';
import { run } from '../processes.mjs';
import { intentOf } from './intent.mjs';
import { fillBuildCache, buildCacheFolder } from './build-cache.mjs';

const USAGE = `space-opera-referee [CAMPAIGN.sorcampaign] [--user-data-dir=DIR]   opens the app
space-opera-referee SUBCOMMAND …                                    runs one of those below
`;

await command(async (args) => {
  const intent = intentOf(args);
  if (intent === 'version') {
    console.log(manifestOf(ROOT).version);
    return 0;
  }
  const cwd = process.cwd();
  const folder = resolve(buildCacheFolder(process.platform, process.env, homedir()));
  const root = isCheckout() ? ROOT : await fillBuildCache(ROOT, folder);
  if (intent === 'help') console.log(USAGE);
  const script = join(root, 'build', 'commands', intent === 'app' ? 'open.mjs' : 'cli.mjs');
  return run(process.execPath, [script, ...args], { cwd, env: { ...process.env, INIT_CWD: cwd } });
});
