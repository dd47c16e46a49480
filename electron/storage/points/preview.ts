import { isDeepStrictEqual } from 'node:util';
import type { Campaign } from '#shared/campaign/model';
import type { Difference, PointPreview } from '#shared/api/recovery';
import { count } from '#shared/words';
import { readCampaign } from '../campaigns';
import { readGame, type SavedGame } from '../games';
import { contentFile } from '../layout';
import { CAMPAIGN_NAME, differences, gameNamed, pictureNamed, type KeptFile } from './point';
import type { RestorePoints } from './restore-points';

const PARTS: Partial<Record<keyof Campaign, string>> = {
  nextTime: 'The note for next time',
  notes: 'The journal’s notes',
  prepared: 'The prepared scuffles',
  armies: 'The standing armies',
};

const crewOf = ({ party }: Campaign): string =>
  party.crew.map(({ name, gumption }) => `${name} (${gumption})`).join(', ') || 'nobody';

function campaignDifferences(now: Campaign, then: Campaign): Difference[] {
  const facts: Record<string, (campaign: Campaign) => string> = {
    'The campaign’s name': ({ name }) => name,
    'The mission': ({ party }) => party.mission || 'none',
    Heat: ({ party }) => String(party.heat),
    'The crew, with Gumption': crewOf,
  };
  const told = Object.entries(facts)
    .filter(([, tell]) => tell(now) !== tell(then))
    .map(([what, tell]) => ({ what, how: `Goes back to ${tell(then)}. Now: ${tell(now)}.` }));
  const sheets = ({ party }: Campaign) => [party.ladder, party.crew.map(({ gumption, ...sheet }) => sheet)];
  const parts = [
    ...(crewOf(now) === crewOf(then) && !isDeepStrictEqual(sheets(now), sheets(then))
      ? ['The heroes’ sheets or the ladder']
      : []),
    ...Object.entries(PARTS)
      .filter(([key]) => !isDeepStrictEqual(now[key as keyof Campaign], then[key as keyof Campaign]))
      .map(([, what]) => what),
  ];
  return [...told, ...parts.map((what) => ({ what, how: 'Back to how it was then.' }))];
}

function progressOf({ loaded }: SavedGame): string {
  const { cursor, entries } = loaded.game.record;
  const undone = entries.length > cursor ? `, with ${entries.length - cursor} to redo` : '';
  const { result, text } = loaded.standing();
  return `${count(cursor, 'step')}${undone} (${result?.label ?? text})`;
}

async function fileDifferences(points: RestorePoints, { name, hash }: KeptFile): Promise<Difference[]> {
  const { store, campaign } = points;
  const id = gameNamed(name);
  const now = id === undefined ? null : await readGame(store, campaign, id);
  const title = now?.ok ? now.value.metadata.title : pictureNamed(name) ? 'A picture' : name;
  const bad = (how: string): Difference[] => [{ what: title, how, isLoss: true }];
  if (!(await points.contents.read(hash))) return bad('Its copy is damaged or missing, so it stays as it is now.');
  const copy = contentFile(campaign, hash);
  if (name === CAMPAIGN_NAME) {
    const [present, then] = [await readCampaign(store, campaign), await readCampaign(store, campaign, copy)];
    if (!then.ok) return bad('It could not be read then, and would come back so.');
    return present.ok ? campaignDifferences(present.value, then.value) : [{ what: 'The campaign', how: 'Comes back.' }];
  }
  if (id === undefined) return [{ what: title, how: 'Comes back.' }];
  const then = await readGame(store, campaign, id, copy);
  if (!then.ok) return bad('It could not be read then, and would come back so.');
  const how = now?.ok
    ? `Goes back to ${progressOf(then.value)}. Now: ${progressOf(now.value)}.`
    : `Comes back, with ${progressOf(then.value)}.`;
  return [{ what: then.value.metadata.title, how }];
}

/** What a point holds, and what restoring it would change. */
export function previewPoint(points: RestorePoints, id: number): Promise<PointPreview> {
  const { store, campaign } = points;
  return store.withSnapshot(async (snapshot) => {
    const { files } = await points.find(id);
    const { write, remove } = differences(await points.present(snapshot), files);
    const changes: Difference[] = [];
    for (const file of write) changes.push(...(await fileDifferences(points, file)));
    for (const { name } of remove) {
      const game = await readGame(store, campaign, gameNamed(name) ?? '');
      const what = game.ok ? game.value.metadata.title : name;
      changes.push({ what, how: 'Leaves the journal: it was not there then.', isLoss: true });
    }
    const kept = files.find(({ name }) => name === CAMPAIGN_NAME);
    const then = kept && (await readCampaign(store, campaign, contentFile(campaign, kept.hash)));
    return {
      id,
      games: files.filter(({ name }) => gameNamed(name)).length,
      pictures: files.filter(({ name }) => pictureNamed(name)).length,
      campaign: then?.ok ? { name: then.value.name, crew: then.value.party.crew.map(({ name }) => name) } : null,
      changes,
      isSame: write.length + remove.length === 0,
    };
  });
}
