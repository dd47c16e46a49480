import { z } from 'zod';
import { amount, card, dicePair, die, flagChange, id, name, pose, text } from '../schemas';
import {
  area,
  dueRule,
  specialRule,
  trayThrow,
  condition,
  identity,
  options,
  phase,
  pin,
  side,
  sideRoster,
  sighting,
  strengths,
  unit,
  watcher,
} from './model';
import { tableChange } from './terrain/schema';
import { battleResult, goal } from './victory-schemas';

const face = z.int().min(1).max(20);
const twoFaces = z.tuple([face, face]);
const rolled = z.object({ die, face }).nullable();
const revealReason = z.enum([
  'attacked',
  'supported',
  'targeted',
  'affected',
  'event',
  'recovery',
  'blocked',
  'objective',
  'left',
  'referee',
]);
const is = <Name extends string>(kind: Name) => z.literal(kind);

/** Those of scenario rules, areas, reserves and the dice tray. */
const specialEvent = z.discriminatedUnion('is', [
  z.object({ is: is('rules-due'), due: z.array(dueRule) }),
  /** In a double-blind battle, `unseenBy` are those who did not see the unit that set it off. */
  z.object({ is: is('rule-fired'), rule: id, name, spent: z.boolean(), unseenBy: z.array(watcher).optional() }),
  z.object({ is: is('rule-skipped'), rule: id, name, spent: z.boolean() }),
  /** An effect to be applied by hand. */
  z.object({ is: is('rule-noted'), name, note: text }),
  z.object({ is: is('rule-set'), rule: specialRule }),
  z.object({ is: is('rule-removed'), rule: id }),
  z.object({ is: is('area-set'), area }),
  z.object({ is: is('area-revealed'), area }),
  z.object({ is: is('area-removed'), area: id }),
  z.object({ is: is('arrived'), unit: id, at: pose, number: amount }),
  z.object({ is: is('arrival-delayed'), unit: id }),
  z.object({ is: is('announced'), text }),
  z.object({ is: is('door-held'), wall: id }),
  flagChange.extend({ is: is('flag-set') }),
  trayThrow.extend({ is: is('dice-thrown') }),
]);

/** What happened, with its figures. An event holds outcomes, so a later change to a rule cannot change an old game. */
export const battleEvent = z.discriminatedUnion('is', [
  ...specialEvent.options,
  z.object({ is: is('unit-added'), unit }),
  z.object({ is: is('unit-removed'), unit: id }),
  z.object({ is: is('unit-set'), unit: id, changes: condition.partial() }),
  /** With `closeUp`, the units of its side with higher numbers each move down one. */
  z.object({ is: is('unit-hidden'), unit: id, closeUp: z.boolean() }),
  z.object({ is: is('unit-revealed'), unit: id, number: amount, reason: revealReason }),
  /** In a double-blind battle. With no sighting, the watcher forgets the unit. */
  z.object({ is: is('sighted'), watcher, changes: z.array(z.object({ unit: id, sighting: sighting.optional() })) }),
  z.object({ is: is('pin-set'), pin }),
  z.object({ is: is('pin-removed'), pin: id }),
  z.object({ is: is('notes-set'), notes: text }),
  z.object({ is: is('table-set'), change: tableChange }),
  z.object({ is: is('placing-set'), pieces: amount.nullable() }),
  z.object({ is: is('said-ready'), side, ready: z.boolean() }),
  /** `goals` replace those that a short-handed side has put out of reach. */
  z.object({ is: is('forces-fixed'), starting: strengths, goals: z.partialRecord(side, z.array(goal)).optional() }),
  z.object({ is: is('diced-off'), red: face, blue: face }),
  z.object({ is: is('turn-began'), side, turn: z.int().min(1) }),
  /** With `acted`, the action phase goes on after that many actions. */
  z.object({ is: is('phase-began'), phase, acted: amount.optional() }),
  z.object({ is: is('card-drawn'), card }),
  z.object({ is: is('deck-reshuffled') }),
  /** A card event, or with no name a doubles effect. `note` is an effect to be applied by hand. */
  z.object({ is: is('effect-began'), name: name.nullable(), unit: id.nullable(), note: text.nullable() }),
  z.object({ is: is('moved'), unit: id, path: z.array(pose).min(1), length: z.number() }),
  z.object({ is: is('tape-moved'), unit: id }),
  z.object({ is: is('holder-set'), piece: id, side: side.nullable() }),
  z.object({ is: is('holders-doubted'), pieces: z.array(id) }),
  z.object({ is: is('cover-set'), unit: id, covered: z.boolean() }),
  z.object({ is: is('exited'), unit: id }),
  z.object({
    is: is('attacked'),
    primary: id,
    support: z.array(id),
    target: id,
    dice: dicePair,
    faces: twoFaces,
    bonus: amount,
    cover: amount,
    damage: amount,
  }),
  z.object({ is: is('tokens-placed'), token: z.enum(['yellow', 'red']), units: z.array(id) }),
  z.object({ is: is('tokens-removed'), token: z.enum(['yellow', 'red', 'both']), units: z.array(id) }),
  z.object({ is: is('passed') }),
  z.object({ is: is('morale-tested'), unit: id, faces: twoFaces, against: z.int(), held: z.boolean() }),
  z.object({ is: is('damaged'), unit: id, kind: z.enum(['temporary', 'permanent']), amount, rolled }),
  z.object({ is: is('repaired'), unit: id, amount, rolled }),
  z.object({ is: is('recovered'), unit: id, die, face, removed: amount, lasting: z.int().min(0) }),
  z.object({ is: is('destroyed'), unit: id }),
  /** Only where the next turn does not begin at once. */
  z.object({ is: is('recovery-ended') }),
  battleResult.extend({ is: is('ended') }),
  z.object({ is: is('played-on'), setAside: battleResult.nullable(), overtime: z.boolean() }),
  /** The position no longer gives the result, or the one that was set aside. */
  z.object({ is: is('reopened') }),
  z.object({ is: is('options-set'), changes: options.partial() }),
  z.object({ is: is('door-set'), wall: id, open: z.boolean() }),
  z.object({ is: is('player-named'), side, name }),
  z.object({ is: is('identity-set'), side, identity }),
  z.object({ is: is('roster-set'), side, roster: sideRoster.nullable() }),
]);

export type SpecialEvent = z.infer<typeof specialEvent>;

const SPECIAL = new Set<string>(specialEvent.options.map(({ shape }) => shape.is.value));

export const isSpecialEvent = (event: BattleEvent): event is SpecialEvent => SPECIAL.has(event.is);

export type RevealReason = z.infer<typeof revealReason>;
export type BattleEvent = z.infer<typeof battleEvent>;
export type EventOf<Name extends BattleEvent['is']> = Extract<BattleEvent, { is: Name }>;
