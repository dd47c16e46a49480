import { does, type Factions } from '#shared/battle/factions';
import { describeHouseRules } from '#shared/battle/house-rules';
import type { Scenario, Piece, SidePlan, Table } from '#shared/battle/model';
import { shareWords } from '#shared/battle/shares';
import { capitalise, count } from '#shared/words';

/** A fixed force's size is not given, since it would count the hidden units. */
export function forceWords({ fixed, limits: { units, walkers, typeShare } }: SidePlan): string {
  if (fixed) return 'its ready force, as listed';
  const caps = [
    walkers === 0 ? 'no walkers' : walkers < units && `at most ${count(walkers, 'walker')}`,
    typeShare < 1 && `at most ${shareWords(typeShare)} of one type`,
  ];
  return [count(units, 'unit'), ...caps].filter(Boolean).join(', ');
}

export const playWords = ({ rules: { firstTurn, turnLimit }, options }: Scenario, factions: Factions): string[] =>
  [
    firstTurn === 'dice-off' ? 'Dice off for the first turn.' : `${does(factions[firstTurn], 'goes')} first.`,
    turnLimit !== undefined && `The battle ends after ${count(turnLimit, 'turn')}, counting each side’s.`,
    options.doubleBlind === true && 'Double-blind: each side knows only what its units see.',
    options.cover > 0 && `Cover takes ${options.cover} off the damage of an attack.`,
    options.supportSeesTargetOnly && 'Attackers need see only the target.',
    options.redWinsWhenBlueCannot && `${does(factions.red, 'wins')} as soon as ${factions.blue.name} cannot.`,
    describeHouseRules(options).length > 0 && `House rules: ${describeHouseRules(options).join(', ')}.`,
  ].filter((line) => line !== false);

function propertiesOf({ going, sight, raised, cover }: Piece): string {
  const sightWords = { clear: false, screens: 'screens sight', solid: 'blocks sight' }[sight];
  return [going, sightWords, raised && 'raised', cover && 'cover'].filter(Boolean).join(', ');
}

/** One line for all the pieces that have the same name and play alike. */
export function terrainKey({ terrain }: Table): { piece: Piece; name: string; properties: string }[] {
  const lines = terrain.map((piece) => ({
    piece,
    name: piece.name ?? capitalise(piece.kind),
    properties: propertiesOf(piece),
  }));
  return [...new Map(lines.map((line) => [`${line.name} ${line.properties}`, line])).values()];
}
