import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { campaignFilesIn } from './campaign-files';

test('finds campaign files by path or by address, and nothing else', () => {
  const [folder, far] = [resolve('evenings'), resolve('Friday 🚀 100%.sorcampaign')];
  const args = ['referee', '.', '--user-data-dir=a.sorcampaign', 'near.SORCAMPAIGN', pathToFileURL(far).href];
  expect(campaignFilesIn(args, folder)).toEqual([resolve(folder, 'near.SORCAMPAIGN'), far]);
});
