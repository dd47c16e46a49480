// The cast and figures of the example in the article "Running High Energy Scuffles In Space Aces: VOY".
import type { Hero, PreparedScene } from '#shared/scuffle/model';
import { EMPTY_SCENE, newHero, newOpponentSheet, newThreat, opponentFrom } from '#shared/scuffle/sheets';

export const EXAMPLE_HEROES: Hero[] = [
  { ...newHero('quinn', 'Quinn', 0), gear: [{ name: 'Plasma Pruning Shears', harm: null }] },
  { ...newHero('sandy', 'Sandy', 1), knacks: ['Muscles'] },
  { ...newHero('jimmy', 'Jimmy', 2), knacks: ['Lightning fast reflexes'] },
];

export const EXAMPLE_SCENE: PreparedScene = {
  ...EMPTY_SCENE,
  title: 'The Bugblatter’s Cave',
  backdrop: 'cave',
  opponents: [
    opponentFrom('beast', {
      ...newOpponentSheet('Ravenous Bugblatter Beast', 6, 3, ['Shredded', 'Scary']),
      portrait: { kind: 'creature', creature: 'beast', colour: '#93d84e' },
    }),
  ],
  // The article gives the oxygen no number; the countdown is ours.
  threats: [newThreat('cave', 'Unstable cave', null), newThreat('oxygen', 'Low oxygen', 4)],
  note: 'The crew starts In A Tight Spot. The minerals in these walls are toxic to the beast.',
};
