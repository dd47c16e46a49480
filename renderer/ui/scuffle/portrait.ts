import { pictureUrl } from '#shared/pictures';
import type { Creature } from '#shared/scuffle/looks';
import type { Portrait } from '#shared/scuffle/model';
import { beast, blob, bug, robot, villain } from './art/creatures';
import type { CreatureArt } from './art/features';
import { heroArt } from './art/hero';
import { cartoonUrl, type Mood } from './art/ink';
import { bailiff, drone, nanny } from './art/machines';
import { admiral, bosun, critic } from './art/rogues';
import { casserole, hound, mantis, nebula, rat, swarm } from './art/wildlife';

export type { Mood };

const CREATURE_ART: Record<Creature, CreatureArt> = {
  ...{ beast, robot, blob, bug, villain },
  ...{ rat, drone, swarm, bosun, casserole, critic, bailiff, mantis, hound, admiral, nebula, nanny },
};

const MOST_KEPT = 500;

/** Each step of play asks again for every face on the screen. */
const drawn = new Map<string, string>();

/** A picture has only the one mood, so whoever shows it greys it when it is out. */
export function portraitUrl(portrait: Portrait, mood: Mood = 'ready'): string {
  if (portrait.kind === 'picture') return pictureUrl(portrait.picture);
  const key = JSON.stringify([portrait, mood]);
  const url =
    drawn.get(key) ??
    (portrait.kind === 'face'
      ? cartoonUrl(120, 120, 3.4, heroArt(portrait, mood))
      : cartoonUrl(200, 200, 5, CREATURE_ART[portrait.creature](portrait.colour, mood === 'out')));
  if (drawn.size >= MOST_KEPT) drawn.clear();
  drawn.set(key, url);
  return url;
}
