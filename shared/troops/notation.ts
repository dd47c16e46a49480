// Types, dice and cards as people type them, put into the case format's notation. All take lower-case text.
import { SILHOUETTES, TYPE_NAMES, UNIT_TYPES, type Silhouette, type UnitType } from '../battle/terms';
import { parseCard, parseTrigger, RANKS } from '../cards';
import { formatDicePair, parseDicePair, parseDie } from '../dice';
import { fail, ok, type Result } from '../result';
import { list } from '../words';

export function readType(text: string): Result<UnitType> {
  const words = text.match(/[^\s().:–-]+/g) ?? [];
  const type = UNIT_TYPES.find((letter) => {
    const name = TYPE_NAMES[letter];
    return words.length > 0 && words.every((word) => `${name}s`.startsWith(word));
  });
  return type ? ok(type) : fail('is not a type: write I, V or W, or Infantry, Vehicle or Walker');
}

export function readSilhouette(text: string): Result<Silhouette> {
  const found = SILHOUETTES.find((silhouette) => silhouette === text.replace(/\.$/, '').replace(/[ _]/, '-'));
  return found ? ok(found) : fail(`is not a silhouette: write ${list(SILHOUETTES, 'or')}`);
}

export function readAttack(text: string): Result<string> {
  const pair = parseDicePair(
    text
      .replace(/[()[\]]/g, ' ')
      .replace(/(?:keep |take )?(?:(h)igh|(l)ow)(?:er|est)?/, '$1$2')
      .replace(/add(?:ed)?|sum/, 'a')
      .replace(/(d ?\d+)(?: ?(?:[,/&]|and) ?| (?=1?d)|(?=d))(?=1?d)/, '$1+')
      .replace(/^2 ?[x×] ?d/, '2d')
      .replace(/(?<=\d) ?[,/:–-](?= ?[hla] *$)/, ''),
  );
  return pair ? ok(formatDicePair(pair)) : fail('is not two dice and H, L or A, such as 2d6H or d6+d8A');
}

export function readDie(text: string): Result<string> {
  // A spreadsheet may show a bare number with decimals.
  const die = parseDie(text.replace(/ ?d ?/, 'd').replace(/^(\d+)([.,]0{1,2})?$/, 'd$1'));
  return die ? ok(`d${die}`) : fail('is not a d4, d6, d8, d10, d12 or d20');
}

const SUIT_SIGNS: Record<string, string> = { '♠': 'spades', '♥': 'hearts', '♦': 'diamonds', '♣': 'clubs' };

const isRank = (word: string): boolean => RANKS.some((rank) => rank === word.toUpperCase());

function triggersIn(part: string): string[] {
  const text = part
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
