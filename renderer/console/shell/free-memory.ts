import { tick } from 'svelte';
import { forgetImages } from '../../board/markers/images';
import { forgetSprites } from '../../ui/models/sprites';
import { ask, bridge } from './client';

/** For the way home. Otherwise each game and editor of a long night would leave its pictures in memory. */
export async function freeMemory(): Promise<void> {
  await tick();
  forgetSprites();
  forgetImages();
  bridge.clearCache();
  await ask('computer.rest', {});
}
