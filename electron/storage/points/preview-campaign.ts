import { isDeepStrictEqual } from 'node:util';
import type { RestoreChange } from '#shared/api/recovery';
import { isBlank } from '#shared/campaign/journal';
import type { Campaign } from '#shared/campaign/model';
import { count, list } from '#shared/words';
import { ledgerAt, ledgerChanges } from '../../campaign/comparison';
import { readCampaign } from '../campaigns';
import { readGame, type SavedGame } from '../games';
import type { Store } from '../store';
import { CAMPAIGN_NAME, gameNamed } from './point';
import type { Previewer } from './preview';

const BACK = 'Back to how it was then.';

const excerpt = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40).trimEnd()}…` : text}”`;

/** What happens to a list whose items have keys and titles. */
export function listChanges<Item>(
  what: string,
  [now, then]: [readonly Item[], readonly Item[]],
  keyOf: (item: Item) => string,
  titleOf: (item: Item) => string,
): RestoreChange[] {
  if (isDeepStrictEqual(now, then)) return [];
  const twin = (item: Item, others: readonly Item[]) => others.find((other) => keyOf(other) === keyOf(item));
  const going = now.filter((item) => !twin(item, then));
  const changing = now.filter((item) => !isDeepStrictEqual(item, twin(item, then) ?? item));
  const coming = then.filter((item) => !twin(item, now));
  const tell = (verb: string, items: readonly Item[]): string[] =>
    items.length > 0 ? [`${verb}: ${list(items.map((item) => excerpt(titleOf(item))))}.`] : [];
  const how = [
    ...tell('Will go', going),
    ...tell('Back to an earlier version', changing),
    ...tell('Back again', coming),
  ];
  return [{ what, how: how.join(' ') || 'Back in the order that they had.', isLoss: going.length > 0 }];
}

const fact = (what: string, now: string, then: string): RestoreChange[] =>
  now === then ? [] : [{ what, how: `Goes back to ${then}. Now: ${now}.` }];

const part = (what: string, now: unknown, then: unknown): RestoreChange[] =>
  isDeepStrictEqual(now, then) ? [] : [{ what, how: BACK }];

const note = (what: string, now: string, then: string): RestoreChange[] =>
  now === then
    ? []
    : [{ what, how: then ? `Goes back to ${excerpt(then)}.` : `Will go: ${excerpt(now)}.`, isLoss: now !== '' }];

const written = <Note extends { text: string }>(notes: Note[]): Note[] => notes.filter(({ text }) => !isBlank(text));
const notesOnGames = ({ gameNotes }: Campaign) =>
  written(Object.entries(gameNotes).map(([id, text]) => ({ id, text })));

/** Every field of a campaign has a row, so that none can change unmentioned. */
const FIELDS: { [Key in keyof Campaign]-?: (now: Campaign, then: Campaign) => RestoreChange[] } = {
  name: (now, then) => fact('The campaign’s name', now.name, then.name),
  nextTime: (now, then) => note('The note for next time', now.nextTime, then.nextTime),
  notes: (now, then) =>
    listChanges(
      'The journal’s notes',
      [written(now.notes), written(then.notes)],
      ({ id }) => id,
      ({ text }) => text,
    ),
  handouts: ({ handouts: now = [] }, { handouts: then = [] }) =>
    listChanges(
      'The handouts',
      [now, then],
      ({ picture }) => picture,
      ({ name }) => name,
    ),
  gameNotes: (now, then) =>
    listChanges(
      'The notes on games',
      [notesOnGames(now), notesOnGames(then)],
      ({ id }) => id,
      ({ text }) => text,
    ),
  prepared: (now, then) =>
    listChanges(
      'The prepared scuffles',
      [now.prepared, then.prepared],
      ({ id }) => id,
      ({ scene }) => scene.title,
    ),
  plan: ({ plan: now }, { plan: then }) => [
    ...listChanges(
      'The plan’s places',
      [now?.places ?? [], then?.places ?? []],
      ({ id }) => id,
      ({ name }) => name,
    ),
    ...part('The plan’s map', now?.map, then?.map),
    ...part('Which flags are secret', now?.secretFlags ?? [], then?.secretFlags ?? []),
  ],
  archived: (now, then) => part('Whether the campaign is archived', now.archived, then.archived),
  createdAt: () => [],
  // These show in the crew and the armies, which the games have a part in too.
  ledger: () => [],
  format1: () => [],
  histories: () => [],
  amendments: () => [],
};

export const fieldChanges = (now: Campaign, then: Campaign): RestoreChange[] =>
  Object.values(FIELDS).flatMap((changesIn) => changesIn(now, then));

export function progressOf({ loaded }: SavedGame): string {
  const { cursor, entries } = loaded.game.record;
  const undone = entries.length > cursor ? `, with ${entries.length - cursor} to redo` : '';
  const { result, text } = loaded.standing();
  return `${count(cursor, 'step')}${undone} (${result?.label ?? text})`;
}

function gameChanges(now: SavedGame, then: SavedGame): RestoreChange[] {
  const { title } = then.metadata;
  const played = fact(title, progressOf(now), progressOf(then));
  const placeOf = ({ metadata }: SavedGame) =>
    metadata.discarded ? 'discarded' : metadata.unseen ? 'being prepared' : 'in the journal';
  return [
    ...(played.length > 0 ? played : part(title, now.loaded.game.record, then.loaded.game.record)),
    ...fact(`The title of ${title}`, now.metadata.title, title),
    ...fact(title, placeOf(now), placeOf(then)),
    ...note(`The note on ${title}`, now.metadata.note, then.metadata.note),
  ];
}

export const campaignPreviewer = (store: Store, campaign: string): Previewer => ({
  async titleOf(name) {
    const id = gameNamed(name);
    if (id === undefined) return 'The campaign';
    const game = await readGame(store, campaign, id);
    return game.ok ? game.value.metadata.title : null;
  },
  async compare(name, copy) {
    const id = gameNamed(name);
    if (id === undefined) {
      const [now, then] = [await readCampaign(store, campaign), await readCampaign(store, campaign, copy)];
      if (!then.ok) return null;
      if (!now.ok) return [{ what: 'The campaign', how: 'Comes back.' }];
      return fieldChanges(now.value, then.value);
    }
    const [now, then] = [await readGame(store, campaign, id), await readGame(store, campaign, id, copy)];
    if (!then.ok) return null;
    if (now.ok) return gameChanges(now.value, then.value);
    return [{ what: then.value.metadata.title, how: `Comes back, with ${progressOf(then.value)}.` }];
  },
  async summarise(copies, changed) {
    const copy = copies.get(CAMPAIGN_NAME);
    const then = copy === undefined ? null : await readCampaign(store, campaign, copy);
    const now = await readCampaign(store, campaign);
    const instead = [...changed].flatMap(([name, file]) => {
      const id = gameNamed(name);
      return id === undefined ? [] : [[id, file] as const];
    });
    const ledger = then?.ok ? await ledgerAt(store, then.value, new Map(instead)) : null;
    const crew = ledger?.party.crew.map(({ name }) => name) ?? [];
    return {
      name: then?.ok ? then.value.name : null,
      holds: count([...copies.keys()].filter(gameNamed).length, 'game'),
      changes: ledger && now.ok ? ledgerChanges(await ledgerAt(store, now.value), ledger) : [],
      ...(crew.length > 0 && { remark: `The crew is ${list(crew)}.` }),
    };
  },
});
