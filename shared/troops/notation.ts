// Types, dice and cards as people type them, put into the case format's notation. The readers take lower-case text.
import { FAMILIES, SILHOUETTES, UNIT_TYPES, type Family, type Silhouette, type UnitType } from '../battle/terms';
import { parseCard, parseTrigger, RANKS } from '../cards';
import { formatDicePair, parseDicePair, parseDie } from '../dice';
import { fail, ok, type Result } from '../result';
import { list } from '../words';

/** The printed rules call W "Walker/Warmachine". */
const TYPE_WORDS: Record<UnitType, string[]> = {
  I: ['infantry', 'infanterie'],
  V: ['vehicles'],
  W: ['walkers', 'warmachines'],
};

/** Every word must be the start of a word for the same type: "V", "Veh." and "V (vehicle)" all are. */
export function readType(text: string): Result<UnitType> {
  const words =
    text
      .replace(/war[ -]machine/g, 'warmachine')
      .replace(/\b(light|medium|heavy|large|or)\b/g, '')
      .match(/[^\s().:=/,&–-]+/g) ?? [];
  const type = UNIT_TYPES.find(
    (letter) => words.length > 0 && words.every((word) => TYPE_WORDS[letter].some((name) => name.startsWith(word))),
  );
  return type ? ok(type) : fail('is not a type: write I, V or W, or Infantry, Vehicle, Walker or Warmachine');
}

/** The letter for a die in German (W6), Scandinavian (T6), Polish and Czech (K6), and Russian. */
const OTHER_DIE_LETTER = /(?<!\p{L})[wtkкд](?=(?:4|6|8|10|12|20)(?!\d))/giu;

const withD = (text: string): string => text.replace(OTHER_DIE_LETTER, 'd');

/** How many times dice are named in some cells, in any case. */
export const diceIn = (cells: string[]): number => withD(cells.join('\t')).match(/(?<![a-z])d ?\d/gi)?.length ?? 0;

export function readSilhouette(text: string): Result<Silhouette> {
  const found = SILHOUETTES.find((silhouette) => silhouette === text.replace(/\.$/, '').replace(/[ _]/, '-'));
  return found ? ok(found) : fail(`is not a silhouette: write ${list(SILHOUETTES, 'or')}`);
}

export function readFamily(text: string): Result<Family> {
  const found = FAMILIES.find((family) => family === text.replace(/s?\.?$/, ''));
  return found ? ok(found) : fail(`is not a family of models: write ${list(FAMILIES, 'or')}`);
}

export function readAttack(text: string): Result<string> {
  const pair = parseDicePair(
    withD(text.replace(/^2 ?x/, '2×'))
      .replace(/[()[\]]/g, ' ')
      .replace(/(?:keep |take )?(?:(h)igh|(l)ow)(?:er|est)?/, '$1$2')
      .replace(/k([hl])1?$|(h)och/, '$1$2')
      .replace(/niedrig|tief/, 'l')
      .replace(/add(?:ed|ieren)?|sum(?:me)?/, 'a')
      .replace(/(d ?\d+)(?: ?(?:[,/&]|and) ?| (?=1?d)|(?=d))(?=1?d)/, '$1+')
      .replace(/^2 ?× ?d/, '2d')
      .replace(/(?<=\d) ?[,/:–-](?= ?[hla] *$)/, ''),
  );
  return pair ? ok(formatDicePair(pair)) : fail('is not two dice and H, L or A, such as 2d6H or d6+d8A');
}

export function readDie(text: string): Result<string> {
  // A spreadsheet may show a bare number with decimals.
  const die = parseDie(
    withD(text)
      .replace(/ ?d ?/, 'd')
      .replace(/^(\d+)([.,]0{1,2})?$/, 'd$1'),
  );
  return die ? ok(`d${die}`) : fail('is not a d4, d6, d8, d10, d12 or d20');
}

const SUIT_SIGNS: Record<string, string> = { '♠': 'spades', '♥': 'hearts', '♦': 'diamonds', '♣': 'clubs' };

const isRank = (word: string): boolean => RANKS.some((rank) => rank === word.toUpperCase());

function triggersIn(part: string): string[] {
  const text = part
    // The article in "a king" or "on a 7" is not an ace.
    .replace(/^ *(?:on|if|when)(?: an?(?= \S))? |\b(?:an?|the) (?=[a-z]{3})| is drawn\b/g, '')
    .replace(/[♠♥♦♣]\ufe0f?/g, (sign) => ` ${SUIT_SIGNS[sign.charAt(0)] ?? ''}`)
    .replace(/\b(ace|jack|queen|king)s?\b/g, (rank) => rank.charAt(0))
    .replace(/\b(spade|heart|diamond|club|face)\b/g, '$1s')
    .replace(/\bany | cards?\b|(?<=\d)\.0+\b/g, '')
    .replace(/\b(\d+|[ajqk]) +(?:of )?(spades|hearts|diamonds|clubs|[shdc])\b/g, (_, rank: string, suit: string) =>
      rank.concat(suit.charAt(0)),
    )
    .trim();
  // "red K" may mean the two red kings, so a space separates only things of one kind.
  const words = text.split(/ +/);
  const alike = words.every(isRank) || words.every((word) => parseCard(word));
  return alike ? words.map((word) => word.toUpperCase()) : [text];
}

export function readCards(text: string): Result<string> {
  const parts = text.split(/[,;/&+]|\b(?:or|and)\b/).filter((part) => part.trim() !== '');
  const trigger = parts.flatMap(triggersIn).join(',');
  return parseTrigger(trigger) ? ok(trigger) : fail('is not a trigger, such as hearts, K, faces or "2C, 2S"');
}
