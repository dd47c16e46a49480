import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The campaign files among a launch's arguments. Linux file managers may give them as addresses. */
export const campaignFilesIn = (args: readonly string[], workingFolder: string): string[] =>
  args
    .filter((arg) => !arg.startsWith('-') && /\.sorcampaign$/i.test(arg))
    .map((arg) => (/^file:\/\/(localhost)?\//.test(arg) ? fileURLToPath(arg) : resolve(workingFolder, arg)));
