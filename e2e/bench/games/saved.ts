import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Battle } from '#shared/battle/model';
import { Game, newRecord } from '../../../electron/engine/game';
import { battleKind } from '../../../electron/games/battle/kind';
import type { BattleGame } from '../../../electron/games/battle/views/history';
import { LoadedGame } from '../../../electron/games/loaded-game';
import { createCampaign } from '../../../electron/storage/campaigns';
import { saveGame } from '../../../electron/storage/games';
import { gameFile, newId } from '../../../electron/storage/layout';
import { Store } from '../../../electron/storage/store';
import { scratchFolder } from '../scratch';
import { playActions } from './player';
import { GAMES } from '../../../electron/games/registry';

const SEED = 1977;

export interface SavedBattle {
  /** The data folder. */
  folder: string;
  /** The game's file, and the game in it, as they are on disk now. */
  text: () => string;
  read: () => BattleGame;
}

/** A data folder with one campaign and one battle, played by the real engine and written by the real store. */
export async function saveBattle(start: Battle, actions: number): Promise<SavedBattle> {
  const loaded = new LoadedGame(battleKind, newRecord(start, SEED));
  playActions(loaded.game, actions);

  const store = new Store(scratchFolder(), GAMES);
  const campaign = createCampaign(store, 'Benchmarks').id;
  const id = newId();
  const time = new Date().toISOString();
  const metadata = { kind: loaded.kind.name, title: 'Benchmark', createdAt: time, playedAt: time };
  saveGame(store, { campaign, id, metadata, loaded });
  await store.flush();
  if (store.status.is === 'failed') throw new Error(`The battle could not be saved: ${store.status.reason}.`);

  const text = () => readFileSync(join(store.root, gameFile(campaign, id)), 'utf8');
  return { folder: store.root, text, read: () => new Game(battleKind.rules, JSON.parse(text())) };
}
