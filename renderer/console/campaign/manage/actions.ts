import type { HomeView } from '#shared/campaign/views';
import type { Imported, LibraryCounts } from '#shared/api/archive';
import { messageOf } from '#shared/result';
import { count, list } from '#shared/words';
import { app } from '../../shell/app.svelte';
import { ask, bridge } from '../../shell/client';
import { holdingKeys } from '../../shell/keys.svelte';
import { news, type Notice } from './notice.svelte';

interface Outcome {
  home?: HomeView;
  notice?: Notice;
}

/** One thing at a time, so that a double click cannot delete the next campaign too. */
async function carryOut(working: string, work: () => Promise<Outcome>): Promise<void> {
  if (news.working !== null) return;
  Object.assign(news, { working, notice: null });
  try {
    const { home, notice } = await work();
    if (home) await app.showHome(() => Promise.resolve(home));
    news.notice = notice ?? null;
  } catch (error) {
    news.notice = { text: messageOf(error), failed: true };
  } finally {
    news.working = null;
  }
}

const show = (working: string, fetch: () => Promise<HomeView>) =>
  carryOut(working, async () => ({ home: await fetch() }));

/** Keys wait for it: Ctrl+Z is meant for this campaign, and not for the one that opens in its place. */
const putAway = (working: string, work: () => Promise<Outcome>) => holdingKeys(() => carryOut(working, work));

const contentsOf = ({ games, pictures }: { games: number; pictures: number }): string =>
  count(games, 'game') + (pictures > 0 ? ` and ${count(pictures, 'picture')}` : '');

const fromLibrary = ({ scenarios, rosters, opponents }: LibraryCounts): string =>
  list(
    Object.entries({ scenario: scenarios, roster: rosters, opponent: opponents })
      .filter(([, number]) => number > 0)
      .map(([noun, number]) => count(number, noun)),
  );

const leavingOut = (problems: string[]): string[] => problems.map((problem) => `Left out: ${problem}`);

function importNotice(imported: Imported): Notice {
  const copy = imported.isCopy ? ' It is a copy: the campaign that was already here is unchanged.' : '';
  const gained = fromLibrary(imported.library);
  return {
    text: `Imported “${imported.name}” with ${contentsOf(imported)}.${copy}${gained && ` Your library gained ${gained}.`}`,
    faults: imported.leftOut.map((path) => `Not in it: ${path} was already damaged or missing at export.`),
  };
}

export const create = (name: string) => show('Creating…', () => ask('campaign.create', { name }));
export const startReady = () => show('Creating…', () => ask('plan.ready-campaign', {}));
export const open = (id: string) => show('Opening…', () => ask('campaign.open', { id }));
export const rename = (name: string) => show('Renaming…', () => ask('campaign.rename', { name }));
export const unarchive = (id: string) => show('Opening…', () => ask('campaign.unarchive', { id }));
export const bringBack = (key: string) => show('Bringing it back…', () => ask('trash.bring-back', { key }));

export const duplicate = () =>
  carryOut('Copying…', async () => {
    const { home, problems } = await ask('campaign.duplicate', {});
    return { home, notice: { text: 'This is the copy. The original is unchanged.', faults: leavingOut(problems) } };
  });

export const archive = (id: string, name: string) =>
  putAway('Archiving…', async () => ({
    home: await ask('campaign.archive', {}),
    notice: { text: `“${name}” is archived: kept whole, but out of the list.`, undo: () => unarchive(id) },
  }));

export const trash = (name: string) =>
  putAway('Deleting…', async () => {
    const { home, key } = await ask('campaign.delete', {});
    return { home, notice: { text: `“${name}” is in the trash.`, undo: () => bringBack(key) } };
  });

export const emptyTrash = (keys: string[]) =>
  carryOut('Emptying the trash…', async () => ({
    home: await ask('trash.empty', { keys }),
    notice: { text: `Erased ${count(keys.length, 'campaign')}.` },
  }));

const exportAs = (request: 'campaign.export' | 'campaign.export-unplayed') =>
  carryOut('Exporting…', async () => {
    const exported = await ask(request, {});
    if (!exported) return {};
    const used = fromLibrary(exported.library);
    const how = request === 'campaign.export' ? `with ${contentsOf(exported)}` : 'unplayed, with all that you prepared';
    const text = `Exported ${how}${used && `, and ${used} from your library,`} to ${exported.file}`;
    return { notice: { text, faults: leavingOut(exported.problems) } };
  });

export const exportOpen = () => exportAs('campaign.export');
export const exportUnplayed = () => exportAs('campaign.export-unplayed');

async function importFrom(file: string | null): Promise<Outcome> {
  const reply = await ask('campaign.import', { file });
  return reply ? { home: reply.home, notice: importNotice(reply.imported) } : {};
}

export const importChosen = () => carryOut('Importing…', () => importFrom(null));

export const importDropped = (files: File[]) =>
  carryOut('Importing…', () => {
    const [path, ...others] = files.map((file) => bridge.pathOf(file));
    if (others.length > 0) throw new Error('Nothing was imported. Drop one campaign at a time.');
    if (!path) throw new Error('That is not a file on this computer. Save it first, then drop it here.');
    return importFrom(path);
  });

/** A double-clicked file can arrive on any screen. One that is refused leaves the referee there. */
export async function importOpened(file: string): Promise<void> {
  await carryOut('Importing…', () => importFrom(file));
  if (app.screen.is === 'home' || !news.notice?.failed) return;
  app.trouble = news.notice.text;
  news.notice = null;
}
