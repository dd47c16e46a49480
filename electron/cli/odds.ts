import { parseArgs } from 'node:util';
import { HOUSE_RULES, type HouseRule } from '#shared/battle/house-rules';
import { bonusFor, PRINTED } from '#shared/battle/rule-numbers';
import { UNHURT } from '#shared/battle/terms';
import type { AttackOdds } from '#shared/battle/views';
import { DICE, parseDicePair, parseDie } from '#shared/dice';
import { messageOf } from '#shared/result';
import { list } from '#shared/words';
import { formatStrike } from '../games/battle/rules/attack';
import { oddsOf } from '../games/battle/rules/odds';
import { asksForHelp, wholeNumber } from './arguments';
import type { Terminal } from './terminal';

const MOST = 9999;
const LONGEST_BAR = 30;
const DIE_NAMES = list(
  DICE.map((die) => `d${die}`),
  'or',
);

const rangeOf = (rule: HouseRule): string => `${HOUSE_RULES[rule].min} to ${HOUSE_RULES[rule].max} (${PRINTED[rule]})`;

const HELP = `odds DICE [options]

Prints the exact odds of one attack, without doubles effects. DICE is two dice, of which the Higher or the Lower is
kept, or both are Added: 2d6H, 2d8L, d6+d10A.

  --support N     Supporters, each worth +${PRINTED.supportBonus} (0).
  --cover N       Damage that cover takes off (0).
  --recovery DIE  The target's recovery die: ${DIE_NAMES} (d6).
  --temporary N   The target's temporary damage before the attack (0).
  --permanent N   Its permanent damage (0).
  --json          Prints {"damage":{"5":p,…},"doubles":p,"crippled":p,"destroyed":p}.

Crippled is ${PRINTED.crippledAt} or more damage at once. Destroyed is ${PRINTED.destroyedAt} or more after the target's next recovery.

House rules:

  --crippled-at N    Damage that cripples, ${rangeOf('crippledAt')}.
  --destroyed-at N   Permanent damage that destroys, ${rangeOf('destroyedAt')}.
  --support-bonus N  What each supporter adds, ${rangeOf('supportBonus')}.`;

const OPTIONS = {
  support: { type: 'string', default: '0' },
  cover: { type: 'string', default: '0' },
  recovery: { type: 'string', default: 'd6' },
  temporary: { type: 'string', default: '0' },
  permanent: { type: 'string', default: '0' },
  'crippled-at': { type: 'string', default: `${PRINTED.crippledAt}` },
  'destroyed-at': { type: 'string', default: `${PRINTED.destroyedAt}` },
  'support-bonus': { type: 'string', default: `${PRINTED.supportBonus}` },
  json: { type: 'boolean', default: false },
} as const;

function readArguments(args: string[]) {
  const { positionals, values } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [written] = positionals;
  if (written === undefined || positionals.length > 1) throw new Error('odds takes one pair of dice: odds 2d6H');
  const dice = parseDicePair(written);
  if (!dice) throw new Error(`"${written}" is not two dice (${DIE_NAMES}) and H, L or A, such as 2d6H or d6+d8A.`);
  const recovery = parseDie(values.recovery);
  if (!recovery) throw new Error(`--recovery takes ${DIE_NAMES}, not "${values.recovery}".`);
  const amount = (option: 'support' | 'cover' | 'temporary' | 'permanent') =>
    wholeNumber(option, values[option], 0, MOST);
  const figure = (option: 'crippled-at' | 'destroyed-at' | 'support-bonus', rule: HouseRule) =>
    wholeNumber(option, values[option], HOUSE_RULES[rule].min, HOUSE_RULES[rule].max);
  const numbers = {
    ...PRINTED,
    crippledAt: figure('crippled-at', 'crippledAt'),
    destroyedAt: figure('destroyed-at', 'destroyedAt'),
    supportBonus: figure('support-bonus', 'supportBonus'),
  };
  return {
    numbers,
    strike: { dice, bonus: bonusFor(numbers, amount('support')), cover: amount('cover') },
    target: { ...UNHURT, recovery, temporary: amount('temporary'), permanent: amount('permanent') },
    json: values.json,
  };
}

function readable({ numbers, strike, target }: ReturnType<typeof readArguments>, odds: AttackOdds): string[] {
  const line = (label: string, chance: number, remark: string) =>
    `${label.padStart(9)}  ${(100 * chance).toFixed(2).padStart(6)}%  ${remark}`.trimEnd();
  const likeliest = Math.max(...odds.damage.map(({ chance }) => chance));
  const bar = (chance: number) => '#'.repeat(Math.ceil((LONGEST_BAR * chance) / likeliest));
  return [
    `${formatStrike(strike)} against ${target.temporary} temporary and ${target.permanent} permanent damage, ` +
      `with a d${target.recovery} to recover`,
    '',
    '   Damage   Chance',
    ...odds.damage.map(({ amount, chance }) => line(String(amount), chance, bar(chance))),
    '',
    `  Average  ${odds.average.toFixed(2).padStart(6)}`,
    line('Doubles', odds.doubles, 'their effects are not counted'),
    line('Crippled', odds.crippled, `${numbers.crippledAt} or more at once`),
    line('Destroyed', odds.destroyed, `${numbers.destroyedAt} or more after its next recovery`),
  ];
}

export function oddsCommand(args: string[], terminal: Terminal): number {
  if (asksForHelp(args)) {
    terminal.print(HELP);
    return 0;
  }
  let request;
  try {
    request = readArguments(args);
  } catch (error) {
    terminal.error(`${messageOf(error)}\nSee odds --help.`);
    return 2;
  }
  const odds = oddsOf(request.numbers, request.strike, request.target, null);
  const { doubles, crippled, destroyed } = odds;
  const damage = Object.fromEntries(odds.damage.map(({ amount, chance }) => [amount, chance]));
  terminal.print(
    request.json ? JSON.stringify({ damage, doubles, crippled, destroyed }) : readable(request, odds).join('\n'),
  );
  return 0;
}
