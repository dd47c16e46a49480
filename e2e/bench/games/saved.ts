import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Battle } from '#shared/battle/model';
import { Game, newRecord } from '../../../electron/engine/game';
import { battleKind } from '../../../electron/rules/battle/kind';
import type { BattleGame } from '../../../electron/rules/battle/views/history';
import { Playable } from '../../../electron/rules/playable';
import { createCampaign } from '../../../electron/saves/campaigns';
import { saveGame } from '../../../electron/saves/games';
import { gameFile, newId } from '../../../electron/saves/layout';
import { Store } from '../../../electron/saves/store';
import { scratchFolder } from '../scratch';
import { playActions } from './player';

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
  const playable = new Playable(battleKind, newRecord(start, SEED));
  playActions(playable.game, actions);

  const store = new Store(scratchFolder());
  const campaign = createCampaign(store, 'Benchmarks').id;
  const id = newId();
  const time = new Date().toISOString();
  const heading = { kind: playable.name, title: 'Benchmark', createdAt: time, playedAt: time };
  saveGame(store, { campaign, id, heading, playable });
  await store.flush();
  if (store.status.is === 'failed') throw new Error(`The battle could not be saved: ${store.status.reason}.`);

  const text = () => readFileSync(join(store.root, gameFile(campaign, id)), 'utf8');
  return { folder: store.root, text, read: () => new Game(battleKind.rules, JSON.parse(text())) };
}
