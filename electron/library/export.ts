// The library's part of an exported campaign.
import { isDeepStrictEqual } from 'node:util';
import type { Roster } from '#shared/battle/model';
import { textOf } from '#shared/json';
import { picturesIn } from '#shared/pictures';
import { starterRoster } from '../games/battle/content/catalogue';
import { STARTER_OPPONENTS } from '../games/scuffle/content/opponents';
import type { GatherLibrary } from '../storage/archive/export';
import { jsonBytes, type Files } from '../storage/archive/format';
import type { Gathered } from '../storage/archive/gather';
import { FORMAT } from '../storage/format';
import { fileIn, newId, THE_LIBRARY } from '../storage/layout';
import { otherVersionsOf } from '../storage/other-versions';
import { otherName } from '../storage/recovery/conflicts';
import type { Store } from '../storage/store';
import { ROSTER_ITEMS, SCENARIO_ITEMS, type ItemKind } from './items';
import { readOpponentsFile } from './opponents';
import { readPictureAnywhere } from './pictures';

/** What a campaign's files mention. A game holds copies of what it uses, so it is found by name as well as by id. */
class Mentions {
  readonly #texts: string[] = [];
  readonly #names = new Set<string>();

  add(bytes: Uint8Array): void {
    const text = textOf(bytes);
    this.#texts.push(text);
    for (const [, name = ''] of text.matchAll(/"name":"([^"\\]*(?:\\.[^"\\]*)*)"/g)) {
      // Namesakes in a game are numbered.
      this.#names.add(name).add(name.replace(/ \d+$/, ''));
    }
  }

  hasName(name: string): boolean {
    return this.#names.has(JSON.stringify(name).slice(1, -1));
  }

  has(value: unknown): boolean {
    const json = JSON.stringify(value);
    return this.#texts.some((text) => text.includes(json));
  }
}

/** A troop with a ready-made one's name shows its roster to be in use only by figures of its own. */
function usesRoster(mentions: Mentions, { profiles }: Roster): boolean {
  const starters = starterRoster();
  return profiles.some((profile) => {
    const starter = starters.find(({ name }) => name === profile.name);
    return starter ? !isDeepStrictEqual(starter, profile) && mentions.has(profile) : mentions.hasName(profile.name);
  });
}

/** Gathers what the campaign uses, or else all of the library. Histories and discarded items stay behind. */
export const libraryGatherer =
  (store: Store, extent: 'used' | 'whole'): GatherLibrary =>
  async (campaign: Files) => {
    const { files, leftOut }: Gathered = { files: new Map(), leftOut: [] };
    const isWhole = extent === 'whole';
    const mentions = new Mentions();
    if (!isWhole) for (const [path, bytes] of campaign) if (path.endsWith('.json')) mentions.add(bytes);
    const others = await otherVersionsOf(store, THE_LIBRARY);

    async function gather<Item>(kind: ItemKind<Item>, isUsed: (item: Item) => boolean): Promise<number> {
      const shelf = kind.shelf(store);
      const { items, faults } = await shelf.list();
      const chosen = items
        .filter(({ id, item, discarded }) => !discarded && (isWhole || mentions.has(id) || isUsed(item)))
        .map(({ id, item }) => ({ id, item }));
      for (const { name, of } of others) {
        if (!chosen.some(({ id }) => of === `${kind.folder}/${id}.json`)) continue;
        const read = await shelf.read(newId(), fileIn(THE_LIBRARY, name));
        if (!read.ok) faults.push(read);
        else
          chosen.push({
            id: read.value.id,
            item: kind.renamed(read.value.item, otherName(kind.nameOf(read.value.item))),
          });
      }
      for (const { id, item } of chosen) {
        const bytes = jsonBytes({ format: FORMAT, item });
        files.set(`library/${kind.folder}/${id}.json`, bytes);
        mentions.add(bytes);
      }
      leftOut.push(
        ...faults.map(({ path, error }) => ({ path: path.replaceAll('\\', '/').slice(0, 200), why: error })),
      );
      return chosen.length;
    }
    // Scenarios go first, as they use rosters in their turn.
    const scenarios = await gather(SCENARIO_ITEMS, ({ rules }) => mentions.hasName(rules.name));
    const rosters = await gather(ROSTER_ITEMS, (roster) => usesRoster(mentions, roster));

    const read = await readOpponentsFile(store);
    if (!read.ok) leftOut.push({ path: 'library/opponents.json', why: read.error });
    const opponents = ((read.ok ? read.value : null) ?? [])
      .filter((sheet) => !STARTER_OPPONENTS.some((starter) => isDeepStrictEqual(starter, sheet)))
      .filter(({ name }) => isWhole || mentions.hasName(name));
    if (opponents.length > 0) files.set('library/opponents.json', jsonBytes({ format: FORMAT, opponents }));

    for (const picture of new Set([...files.values()].flatMap((bytes) => picturesIn(textOf(bytes))))) {
      if (campaign.has(`assets/${picture}`)) continue;
      const [path, bytes] = [`library/assets/${picture}`, await readPictureAnywhere(store, picture)];
      if (bytes) files.set(path, bytes);
      else leftOut.push({ path, why: `The library’s picture ${picture} is missing or damaged.` });
    }
    return { files, leftOut, counts: { scenarios, rosters, opponents: opponents.length } };
  };
