import { expect, test } from 'vitest';
import { describeEffect, parseEffect } from './effects';
import { asArmy, does, factionFrom, playersNamed, RED_AND_BLUE, unitTag, withSideNames } from './factions';

const called = (name, more = {}) => factionFrom('blue', { name, ...more });

test.each([
  ['', 'Blue wins', 'Blue’s', 'Blue 3'],
  ['The Vorrn Hive', 'The Vorrn Hive wins', 'The Vorrn Hive’s', 'Vorrn Hive 3'],
  ['Free Ports', 'Free Ports win', 'Free Ports’', 'Free Ports 3'],
  ['Sons of Korr', 'Sons of Korr win', 'Sons of Korr’s', 'Sons of Korr 3'],
  ['Legion of Ghosts', 'Legion of Ghosts wins', 'Legion of Ghosts’', 'Legion of Ghosts 3'],
  ['Nexus', 'Nexus wins', 'Nexus’', 'Nexus 3'],
  ['Theta $& <b>', 'Theta $& <b> wins', 'Theta $& <b>’s', 'Theta $& <b> 3'],
])('the grammar of “%s”', (name, ...expected) => {
  const faction = called(name);
  expect([does(faction, 'wins'), faction.whose, unitTag(faction, 3)]).toEqual(expected);
});

test('the referee can overrule the guess', () => {
  expect(does(called('Mars', { plural: false }), 'has')).toBe('Mars has');
  expect(does(called('The Vorrn', { plural: true }), 'has')).toBe('The Vorrn have');
});

test('a right-to-left name does not carry off the number after it', () => {
  expect(unitTag(called('נמלים'), 3)).toBe('\u2068נמלים\u2069 3');
});

test('the longest name leaves room in a saved result, which may be 200 long', () => {
  expect(`${called('🚀'.repeat(100)).name} won`.length).toBeLessThanOrEqual(200);
});

test('an effect names the side with the right article', () => {
  const factions = { ...RED_AND_BLUE, blue: called('The Orion League') };
  expect(describeEffect(parseEffect('repair 1 on Blue', 'event'), factions)).toContain('an Orion League unit');
});

test('a briefing takes the names of the sides, and of nothing else', () => {
  const factions = { red: factionFrom('red', { name: '$& Hive' }), blue: called('Free Ports') };
  const text = 'Blue must cross the Red Desert. Red tokens stay. Blue wins if Red’s guns or Blue’s fail.';
  expect(withSideNames(text, factions)).toBe(
    'Free Ports must cross the Red Desert. Red tokens stay. Free Ports win if $& Hive’s guns or Free Ports’ fail.',
  );
  expect(withSideNames(text, RED_AND_BLUE)).toBe(text);
});

test('an army brings what it has, and the scenario keeps the rest', () => {
  const own = { name: 'Guards', plural: true, emblem: 'eye', colour: 'gold' };
  expect(asArmy(own, { name: 'Hive', colour: 'lime' })).toEqual({ name: 'Hive', emblem: 'eye', colour: 'lime' });
});

test('several players share a line', () => {
  expect(playersNamed('Ann,Bo & Sandy ')).toBe('Ann, Bo and Sandy');
});
