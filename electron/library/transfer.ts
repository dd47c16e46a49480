// Scenarios on their way into the library and out of it.
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Scenario } from '#shared/battle/model';
import { explaining } from '../storage/archive/disk-faults';
import { checkSize } from '../storage/limits';
import type { Store } from '../storage/store';
import { addItem, SCENARIO_ITEMS } from './items';
import { addLibraryPicture, readLibraryPicture } from './pictures';
import { picturesOf, readScenarioFile, writeScenarioFile } from './scenario-file';

export const addScenario = (store: Store, scenario: Scenario, name: string): Promise<{ id: string; name: string }> =>
  addItem(store, SCENARIO_ITEMS, scenario, name);

export async function packScenario(store: Store, scenario: Scenario): Promise<Buffer> {
  const pictures = new Map<string, Uint8Array>();
  for (const name of picturesOf(scenario)) {
    const bytes = await readLibraryPicture(store, name);
    if (bytes) pictures.set(name, bytes);
  }
  return writeScenarioFile({ scenario, pictures });
}

async function contentsOf(file: string): Promise<Buffer> {
  const facts = await stat(file);
  if (!facts.isFile()) throw new Error('it is not a file');
  checkSize(facts.size);
  return readFile(file);
}

export async function importScenario(store: Store, file: string): Promise<{ id: string; name: string }> {
  const bytes = await contentsOf(file).catch(explaining(`${basename(file)} cannot be read`, 'Nothing was imported.'));
  const read = readScenarioFile(bytes);
  if (!read.ok) throw new Error(`${basename(file)} was not imported. ${read.error}`);
  const { scenario, pictures } = read.value;
  for (const picture of pictures.values()) await addLibraryPicture(store, picture);
  return addScenario(store, scenario, scenario.rules.name);
}
