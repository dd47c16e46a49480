// Events in words, with their arithmetic. The past tense suits one Strider and many Rifles alike.
import { isSpecialEvent, type BattleEvent, type EventOf, type RevealReason } from '#shared/battle/events';
import {
  does,
  factionFrom,
  factionOf,
  factionsOf,
  playersIn,
  playersNamed,
  unitTag,
  type Faction,
} from '#shared/battle/factions';
import { describeGoals } from '#shared/battle/goals';
import type { Battle, Condition, Pin, Sighting } from '#shared/battle/model';
import { describeResult } from '#shared/battle/result';
import { describeFigures } from '#shared/battle/house-rules';
import { cripples, numbersOf } from '#shared/battle/rule-numbers';
import { isUndisclosed } from '#shared/battle/secrets';
import { damageOf, SIDES, unitName } from '#shared/battle/terms';
import { cardName } from '#shared/cards';
import { formatDicePair, kept } from '#shared/dice';
import { shownLength } from '#shared/shown-lengths';
import { capitalise, count, isolate, list } from '#shared/words';
import { apply } from '../rules/apply';
import { objectivesOf } from '../rules/objectives';
import { nameOf, unitOf } from '../rules/units';
import { whyNoDoubles } from './no-effect';
import { specialSentence } from './special-sentences';
import { placingSentence, tableSentence } from './table-sentence';

/** "Red’s Lance Teams", with its number if the army has two of them. A name that is the unit's alone needs no side. */
export function called(battle: Battle, id: string): string {
  const unit = unitOf(battle, id);
  const name = unitName(unit);
  if (unit.hidden) return `${factionOf(battle, unit.side).whose} hidden ${isolate(name)}`;
  const namesakes = battle.units.filter((other) => other !== unit && !isUndisclosed(other) && unitName(other) === name);
  if (name !== unit.profile.name) return namesakes.length > 0 ? nameOf(battle, unit) : isolate(name);
  const twins = namesakes.some(({ side }) => side === unit.side);
  return `${factionOf(battle, unit.side).whose} ${isolate(name)}${twins ? ` ${unit.number}` : ''}`;
}

function crippling(battle: Battle, id: string, amount: number): string {
  const before = damageOf(unitOf(battle, id));
  const numbers = numbersOf(battle);
  return !cripples(numbers, before) && cripples(numbers, before + amount) ? ' Crippled.' : '';
}

function attackSentence(battle: Battle, event: EventOf<'attacked'>): string {
  const { dice, faces, bonus, cover, support, damage } = event;
  const [first, second] = faces;
  const rolled = dice.keep === 'A' ? `${first} + ${second}` : `${first} and ${second}, keeps ${kept(dice.keep, faces)}`;
  const sums = [
    `${formatDicePair(dice)}: ${rolled}`,
    ...(bonus ? [`+${bonus} for ${count(support.length, 'supporter')}`] : []),
    ...(cover ? [`−${cover} for cover`] : []),
  ];
  const hit = `${called(battle, event.primary)} hit ${called(battle, event.target)} for ${damage}`;
  return `${hit} (${sums.join(', ')}).${crippling(battle, event.target, damage)}`;
}

function changeSentence(battle: Battle, { unit: id, changes }: EventOf<'unit-set'>): string {
  const unit = unitOf(battle, id);
  const { at, status } = changes;
  const fates: Record<Condition['status'], string> = {
    'on-table': 'back on the table',
    destroyed: 'destroyed',
    exited: 'off the table',
    reserve: 'in reserve',
  };
  const parts = [
    ...(at
      ? [
          `placed ${shownLength(at[0])} east and ${shownLength(at[1])} south${at[2] !== unit.at[2] ? `, at ${Math.round(at[2])}°` : ''}`,
        ]
      : []),
    ...(['permanent', 'temporary'] as const).flatMap((kind) =>
      changes[kind] === undefined ? [] : [`${kind} damage ${unit[kind]} → ${changes[kind]}`],
    ),
    ...(['yellow', 'red'] as const).flatMap((token) =>
      changes[token] === undefined ? [] : [`${token} token ${changes[token] ? 'on' : 'off'}`],
    ),
    ...(status ? [fates[status]] : []),
  ];
  return `${called(battle, id)}: ${list(parts) || 'unchanged'}.`;
}

function optionSentence(battle: Battle, { changes }: EventOf<'options-set'>): string {
  const { cover, supportSeesTargetOnly: sight, redWinsWhenBlueCannot: settle } = changes;
  const { red, blue } = factionsOf(battle);
  const parts = [
    ...(changes.doubleBlind === false ? ['the fog is lifted'] : []),
    ...(cover === undefined ? [] : [cover ? `cover takes ${cover} off` : 'cover does nothing']),
    ...(sight === undefined ? [] : [`attackers ${sight ? 'need see only the target' : 'must see each other'}`]),
    ...(settle === undefined
      ? []
      : [`${settle ? does(red, 'wins') : `${red.name} must still destroy enough`} when ${blue.name} cannot win`]),
    ...describeFigures(changes),
  ];
  return `Options: ${list(parts) || 'unchanged'}.`;
}

const REVEALED: Record<RevealReason, string> = {
  attacked: 'by attacking',
  supported: 'by supporting an attack',
  targeted: 'by being attacked',
  affected: 'by being caught in an effect',
  event: 'by their own event',
  recovery: 'by rolling recovery',
  blocked: 'by blocking the move',
  objective: 'by entering an objective',
  left: 'by leaving the table',
  referee: 'by the referee',
};

function revealSentence(battle: Battle, { unit: id, number, reason }: EventOf<'unit-revealed'>): string {
  const unit = unitOf(battle, id);
  return `${isolate(unitName(unit))} revealed as ${unitTag(factionOf(battle, unit.side), number)}, ${REVEALED[reason]}.`;
}

/** The referee hears what each side sees, which covers what the public does. */
function sightSentence(battle: Battle, { watcher, changes }: EventOf<'sighted'>): string | null {
  if (watcher === 'public' && !battle.belief) return null;
  const those = (isTold: (sighting: Sighting) => boolean): string =>
    list(changes.flatMap(({ unit, sighting }) => (sighting && isTold(sighting) ? [called(battle, unit)] : [])));
  const [found, lost] = [those(({ inSight }) => inSight), those(({ last }) => last?.status === 'on-table')];
  const who = watcher !== 'public' && factionOf(battle, watcher).name;
  const sentences = [
    found && (who ? `${who} sighted ${found}.` : `${found} came into sight.`),
    lost && (who ? `${who} lost sight of ${lost}.` : `${lost} went out of sight.`),
  ];
  return sentences.filter(Boolean).join(' ') || null;
}

function lossSentence(battle: Battle, id: string): string {
  const { permanent, status } = unitOf(battle, id);
  const isUnseen = battle.belief && status !== 'on-table';
  return `${called(battle, id)}: destroyed, ${isUnseen ? 'out of sight' : `on ${permanent} permanent damage`}.`;
}

const QUOTED_LETTERS = 60;

function pinName(pin: Pin | undefined): string {
  const letters = [...new Intl.Segmenter().segment(pin?.text.trim() ?? '')].map(({ segment }) => segment);
  const more = letters.length > QUOTED_LETTERS ? '…' : '';
  return letters.length > 0 ? `The note “${letters.slice(0, QUOTED_LETTERS).join('')}${more}”` : 'A secret marker';
}

function holderSentence(battle: Battle, { piece, side }: EventOf<'holder-set'>): string {
  const { name = 'The objective', holder } = objectivesOf(battle).find(({ id }) => id === piece) ?? {};
  return `${isolate(name)}: ${side && side === holder ? 'still ' : ''}held by ${side ? factionOf(battle, side).name : 'nobody'}.`;
}

function identitySentence(was: Faction, now: Faction): string {
  if (was.name !== now.name) return `${does(was, 'is')} now ${now.name}.`;
  if (was.emblem !== now.emblem)
    return `${now.name} ${now.emblem ? `took the ${now.emblem} as an` : 'gave up the'} emblem.`;
  return was.colours === now.colours
    ? `${does(now, 'is')} now ${now.plural ? 'plural' : 'singular'}.`
    : `${now.name} changed colour.`;
}

function deployedSentence(battle: Battle, event: EventOf<'forces-fixed'>): string {
  const factions = factionsOf(battle);
  const { rules } = apply(battle, event);
  const forces = SIDES.map((side) => count(event.starting[side], `${factions[side].tag} unit`));
  const goals = SIDES.filter((side) => event.goals?.[side]).map(
    (side) => ` With so few, ${factions[side].name} must ${describeGoals(rules, side)}.`,
  );
  return `Deployed: ${list(forces)}.${goals.join('')}`;
}

const dieNote = ({ rolled }: EventOf<'damaged' | 'repaired'>): string =>
  rolled ? ` (d${rolled.die}: ${rolled.face})` : '';

/** `battle` is as it stood before the event. Some events go without saying. */
function sentenceFor(battle: Battle, event: BattleEvent): string | null {
  if (isSpecialEvent(event)) return specialSentence(battle, event);
  const factions = factionsOf(battle);
  const player = factions[battle.side].name;
  const all = (ids: readonly string[]): string => list(ids.map((id) => called(battle, id)));
  switch (event.is) {
    case 'unit-added': {
      const { side, permanent, hidden } = event.unit;
      return `${isolate(unitName(event.unit))} joined ${factionOf(battle, side).name}${hidden ? ', hidden' : ''}${permanent > 0 ? `, carrying ${permanent} damage` : ''}.`;
    }
    case 'unit-removed':
      return `${called(battle, event.unit)} taken out of the battle.`;
    case 'unit-set':
      return changeSentence(battle, event);
    case 'unit-hidden':
      return `${called(battle, event.unit)}: hidden from the players.`;
    case 'unit-revealed':
      return revealSentence(battle, event);
    case 'sighted':
      return sightSentence(battle, event);
    case 'pin-set':
      return `${pinName(event.pin)} was ${battle.pins?.some(({ id }) => id === event.pin.id) ? 'changed' : 'pinned'}.`;
    case 'pin-removed':
      return `${pinName(battle.pins?.find(({ id }) => id === event.pin))} was unpinned.`;
    case 'notes-set':
      return 'The secret notes were changed.';
    case 'tape-moved':
      return `${called(battle, event.unit)} moved.`;
    case 'holder-set':
      return holderSentence(battle, event);
    case 'cover-set':
      return `${called(battle, event.unit)}: ${event.covered ? 'in cover' : 'in the open'}.`;
    case 'table-set':
      return tableSentence(battle, event.change);
    case 'placing-set':
      return placingSentence(battle, event.pieces);
    case 'said-ready':
      return `${does(factions[event.side], 'is')} ${event.ready ? 'ready' : 'not ready after all'}.`;
    case 'forces-fixed':
      return deployedSentence(battle, event);
    case 'diced-off':
      return `Dice off: ${factions.red.name} ${event.red}, ${factions.blue.name} ${event.blue}${event.red === event.blue ? ', a tie' : ''}.`;
    case 'turn-began':
      return event.turn === 1 ? `${does(factionOf(battle, event.side), 'goes')} first.` : null;
    case 'phase-began':
    case 'recovery-ended':
    case 'holders-doubted':
      return null;
    case 'card-drawn':
      return `${player} drew the ${cardName(event.card)}.`;
    case 'deck-reshuffled':
      return 'The deck was reshuffled.';
    case 'effect-began':
      return `${isolate(event.name ?? 'Doubles')}:${event.note === null ? '' : ` “${isolate(event.note)}”, to be applied by hand.`}`;
    case 'moved':
      return `${called(battle, event.unit)} moved ${shownLength(event.length)}.`;
    case 'exited':
      return `${called(battle, event.unit)} left the table.`;
    case 'attacked':
      return attackSentence(battle, event);
    case 'tokens-placed':
      return `${all(event.units)} got a ${event.token} token.`;
    case 'tokens-removed':
      if (event.token === 'yellow') return `${player} cleared ${count(event.units.length, 'yellow token')}.`;
      if (event.token === 'red') return `${player} cleared the red token from ${all(event.units)}.`;
      return `Tokens came off ${all(event.units)}.`;
    case 'passed':
      return `${player} passed.`;
    case 'morale-tested': {
      const [first, second] = event.faces;
      const test = `${first} + ${second} = ${first + second}, ${event.held ? 'not under' : 'under'} ${event.against} damage`;
      return `${called(battle, event.unit)} ${event.held ? 'held firm' : 'wavered'} (${test}).`;
    }
    case 'damaged':
      return `${called(battle, event.unit)} took ${event.amount} ${event.kind} damage${dieNote(event)}.${crippling(battle, event.unit, event.amount)}`;
    case 'repaired':
      return `${called(battle, event.unit)} repaired ${event.amount} damage${dieNote(event)}.`;
    case 'recovered': {
      const { removed, lasting, die, face } = event;
      const who = called(battle, event.unit);
      if (lasting === 0) return `${who} recovered all ${removed} (d${die}: ${face}).`;
      const total = unitOf(battle, event.unit).permanent + lasting;
      return `${who} recovered ${removed} of ${removed + lasting} (d${die}: ${face}); ${lasting} became permanent, making ${total}.`;
    }
    case 'destroyed':
      return lossSentence(battle, event.unit);
    case 'ended':
      return `${event.outcome === 'draw' ? 'A draw' : does(factions[event.outcome], 'wins')}. ${capitalise(describeResult(event, factions))}.`;
    case 'played-on':
      return 'The result was set aside, and play goes on.';
    case 'reopened':
      return battle.result ? 'The result no longer stands.' : null;
    case 'options-set':
      return optionSentence(battle, event);
    case 'door-set':
      return `A door was ${event.open ? 'opened' : 'closed'}.`;
    case 'player-named':
      return `${isolate(playersNamed(event.name)) || 'Nobody by name'} ${playersIn(event.name).length > 1 ? 'play' : 'plays'} ${factions[event.side].name}.`;
    case 'identity-set':
      return identitySentence(factions[event.side], factionFrom(event.side, event.identity));
    case 'roster-set':
      return `${does(factions[event.side], 'picks')} from ${event.roster ? isolate(event.roster.name) : 'the scenario’s roster'}.`;
  }
}

/** The events that `tell` picks, in words. The yellow token that every move and attack brings is left unsaid. */
export function recount(
  before: Battle,
  events: readonly BattleEvent[],
  tell: (event: BattleEvent, index: number) => boolean = () => true,
): string {
  let battle = before;
  const sentences = events.flatMap((event, index) => {
    const routine =
      event.is === 'tokens-placed' && ['moved', 'tape-moved', 'attacked'].includes(events[index - 1]?.is ?? '');
    const sentence = !routine && tell(event, index) ? sentenceFor(battle, event) : null;
    const idle = sentence && event.is === 'attacked' ? whyNoDoubles(battle, events) : null;
    battle = apply(battle, event);
    return [sentence, idle].filter((each) => each !== null);
  });
  // An effect ends with its name when nothing that it did is known.
  return sentences.join(' ').replace(/:$/, '.');
}
