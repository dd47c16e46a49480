import { MORALE_DIE } from '#shared/battle/effect-table';
import type { BattleEvent, EventOf } from '#shared/battle/events';
import { does, factionOf } from '#shared/battle/factions';
import type { Battle } from '#shared/battle/model';
import { numbersOf } from '#shared/battle/rule-numbers';
import { SIDES, unitName } from '#shared/battle/terms';
import type { RollShown } from '#shared/battle/views';
import { formatDicePair } from '#shared/dice';
import { faceOf } from '#shared/game/asks';
import { list, signed } from '#shared/words';
import { formatStrike, strikeOf } from '../rules/attack';
import { perilOf } from '../rules/recovery';
import { findUnit, isCrippled, unitOf } from '../rules/units';
import { eventsOf, sinceLastAction, type KnownBattle } from './history';
import { whyNoDoubles } from './no-effect';
import { recount } from './sentences';

type Roll = Omit<RollShown, 'key'>;

const PLAIN = { modifier: '', result: null, alert: null };

export function becameCrippled(id: string, before: Battle, after: Battle): boolean {
  const unit = findUnit(after, id);
  return !!unit && isCrippled(after, unit) && !isCrippled(before, unitOf(before, id));
}

function attackAlert(
  hit: EventOf<'attacked'>,
  events: readonly BattleEvent[],
  before: Battle,
  after: Battle,
): Roll['alert'] {
  const target = unitOf(after, hit.target);
  const peril = perilOf(after, target);
  const began = events.findIndex((event) => event.is === 'effect-began');
  const crippled = becameCrippled(hit.target, before, after);
  const title = [...(began >= 0 ? ['Doubles!'] : []), ...(crippled ? ['Crippled!'] : [])].join(' ');
  if (peril?.needs)
    return { title: title || 'In peril!', text: `Needs ${peril.needs}+ on its d${peril.die} to survive.` };
  if (peril) return { title: title || 'Doomed!', text: 'No recovery roll can save it.' };
  if (began < 0 && crippled)
    return { title, text: `Half speed, and it attacks with ${formatDicePair(numbersOf(after).crippledAttack)}.` };
  if (began < 0) {
    const text = whyNoDoubles(after, events);
    return text === null ? null : { title: 'No bonus.', text };
  }
  const note = eventsOf(events, 'effect-began')[0]?.note;
  return { title, text: note ?? recount(before, events, (event, index) => index > began && event.is !== 'ended') };
}

function attackRoll(hit: EventOf<'attacked'>): Roll {
  const [first, second] = hit.faces;
  const keepsFirst = hit.dice.keep === 'H' ? first >= second : first <= second;
  const adds = hit.dice.keep === 'A';
  return {
    title: 'Attack',
    dice: [
      { die: hit.dice.dice[0], face: first, kept: adds || keepsFirst },
      { die: hit.dice.dice[1], face: second, kept: adds || !keepsFirst },
    ],
    modifier: hit.bonus === hit.cover ? '' : signed(hit.bonus - hit.cover),
    result: { figure: `${hit.damage}`, label: 'damage' },
    alert: null,
  };
}

function recoveryRoll(events: readonly BattleEvent[], before: Battle): Roll | null {
  const rolls = eventsOf(events, 'recovered');
  const lost = eventsOf(events, 'destroyed').map(({ unit }) => unitName(unitOf(before, unit)));
  if (rolls.length === 0) return null;
  const total = (part: 'removed' | 'lasting'): string => `${rolls.reduce((sum, roll) => sum + roll[part], 0)}`;
  return {
    ...PLAIN,
    side: before.side,
    title: `${factionOf(before, before.side).whose} recovery`,
    dice: rolls.map(({ die, face, unit }) => ({ die, face, kept: true, figure: unit })),
    // Over "Destroyed!", what was recovered would read as good news.
    result:
      lost.length > 0
        ? { figure: total('lasting'), label: 'permanent' }
        : { figure: total('removed'), label: 'recovered' },
    alert: lost.length > 0 ? { title: 'Destroyed!', text: list(lost) } : null,
  };
}

function eventRoll(events: readonly BattleEvent[]): Roll | null {
  const title = [...eventsOf(events, 'effect-began'), ...eventsOf(events, 'rule-fired')][0]?.name ?? '';
  const [test] = eventsOf(events, 'morale-tested');
  const changes = [...eventsOf(events, 'damaged'), ...eventsOf(events, 'repaired')];
  const change = changes.find(({ rolled }) => rolled) ?? changes[0];
  const dice = [
    ...(test?.faces.map((face) => ({ die: MORALE_DIE, face, kept: test.held }) as const) ?? []),
    ...(change?.rolled ? [{ ...change.rolled, kept: true }] : []),
  ];
  if (dice.length === 0) return null;
  const result = change
    ? { figure: `${change.amount}`, label: change.is === 'damaged' ? 'damage' : 'repaired' }
    : { figure: `${dice.reduce((sum, { face }) => sum + face, 0)}`, label: 'holds' };
  return { ...PLAIN, title, dice, result };
}

function rollIn(events: readonly BattleEvent[], before: Battle, after: Battle): Roll | null {
  const [hit] = eventsOf(events, 'attacked');
  if (hit) return { ...attackRoll(hit), side: before.side, alert: attackAlert(hit, events, before, after) };
  const diced = eventsOf(events, 'diced-off').at(-1);
  if (!diced) return recoveryRoll(events, before) ?? eventRoll(events);
  const dice = SIDES.map((side) => ({ die: 6, face: diced[side], kept: side === after.side, side }) as const);
  const first = factionOf(before, after.side);
  // A figure is set too large for a name of any length.
  if (first.named) return { ...PLAIN, title: `Dice off: ${does(first, 'goes')} first`, dice, result: null };
  return { ...PLAIN, title: 'Dice off', dice, result: { figure: first.name, label: 'first' } };
}

/** The dice of the command under way. A recovery that nobody has begun to roll leaves the last result on show. */
function rollUnderWay({ state: battle, underWay }: KnownBattle): Roll | null {
  if (!underWay) return null;
  const { command, events, open, answers } = underWay;
  const [hit] = eventsOf(events, 'attacked');
  if (hit) {
    const text =
      open?.kind === 'roll'
        ? open.detail
        : open?.kind === 'choice' && open.of === 'nearby'
          ? 'Who is nearby?'
          : 'A unit is to be chosen.';
    return { ...attackRoll(hit), side: battle.side, alert: { title: 'Doubles!', text } };
  }
  if (open?.kind !== 'roll' || (command.do === 'recover' && Object.keys(answers).length === 0)) return null;
  const dice = open.dice.map((asked, index) => ({
    die: asked.die,
    face: faceOf(answers, asked),
    kept: true,
    figure: asked.who,
    side: command.do === 'dice-off' ? SIDES[index] : undefined,
  }));
  const result = command.do === 'attack' ? { figure: formatStrike(strikeOf(battle, command)), label: '' } : null;
  const isOwn = command.do === 'attack' || command.do === 'recover';
  return { ...PLAIN, ...(isOwn && { side: battle.side }), title: open.title, dice, result };
}

/** The roll that the table is waiting for, or the latest since the last action. */
export function rollShown(known: KnownBattle): RollShown | null {
  const { state: battle, step, playedBy } = known;
  const waiting = rollUnderWay(known);
  if (waiting) return { ...waiting, key: `${playedBy(step) + 1}` };
  for (const { entry, before, after, step: made } of sinceLastAction(known)) {
    const roll = rollIn(entry.events, before, after);
    if (!roll) continue;
    const dice = roll.dice.filter(({ figure }) => figure === undefined || findUnit(battle, figure));
    if (entry.command.do !== 'resolve-rule') return { ...roll, dice, key: `${playedBy(made)}` };
    // A rule's step is not counted, since it may be secret.
    const key = `${playedBy(made)}:${dice.map(({ face }) => face).join()}`;
    return { ...roll, title: roll.title || 'The referee’s roll', dice, key };
  }
  return null;
}
