import { z } from 'zod';
import { id, name, pose, text } from '../schemas';
import {
  area,
  specialRule,
  trayThrow,
  condition,
  identity,
  mustered,
  options,
  outcome,
  pin,
  side,
  sideRoster,
  turnPhase,
} from './model';
import { PIECES_TO_PLACE } from './terrain/placing';
import { tableChange } from './terrain/schema';

export const MOST_POSES = 200;

const move = z.object({ do: z.literal('move'), unit: id, path: z.array(pose).max(MOST_POSES) });
export const attack = z.object({ do: z.literal('attack'), primary: id, support: z.array(id).max(1000), target: id });

const deploy = z.object({ do: z.literal('deploy'), unit: id, at: pose });

/** The commands that dragging a unit can give. */
export const dragged = z.discriminatedUnion('do', [move, deploy]);

const tapeMove = z.object({ do: z.literal('tape-move'), unit: id, leaves: z.boolean() });
const clearYellow = z.object({ do: z.literal('clear-yellow') });
const clearRed = z.object({ do: z.literal('clear-red'), unit: id });
const pass = z.object({ do: z.literal('pass') });
const setDoor = z.object({ do: z.literal('set-door'), wall: id, open: z.boolean() });

/** The commands that a side may give from a device of its own. */
export const ORDERS = [deploy, move, tapeMove, attack, clearYellow, clearRed, pass, setDoor] as const;

export const battleCommand = z.discriminatedUnion('do', [
  // Set-up. A unit that is added with no place takes a free one in its deployment zone.
  z.object({ do: z.literal('add-unit'), side, profile: name, at: pose.optional(), hidden: z.boolean().optional() }),
  z.object({ do: z.literal('remove-unit'), unit: id }),
  z.object({ do: z.literal('take-ready-force'), side }),
  // `identity` is the standing army's, which the side takes on with its first unit.
  mustered.extend({
    do: z.literal('field-unit'),
    side,
    identity: identity.optional(),
    at: pose.optional(),
    hidden: z.boolean().optional(),
  }),
  z.object({ do: z.literal('field-army'), side, identity: identity.optional(), army: z.array(mustered).max(1000) }),
  // A `blind` placing is checked only against the units that its side knows of.
  deploy.extend({ blind: z.boolean().optional() }),
  z.object({ do: z.literal('set-table'), change: tableChange }),
  z.object({ do: z.literal('set-placing'), pieces: z.literal(PIECES_TO_PLACE).nullable() }),
  z.object({ do: z.literal('say-ready'), side, ready: z.boolean() }),
  z.object({ do: z.literal('begin') }),
  z.object({ do: z.literal('dice-off') }),
  // A turn.
  z.object({ do: z.literal('draw') }),
  move,
  tapeMove,
  attack,
  clearYellow,
  clearRed,
  pass,
  z.object({ do: z.literal('recover') }),
  z.object({ do: z.literal('ask-holder') }),
  z.object({ do: z.literal('resolve-rule') }),
  // The referee, at any time.
  z.object({ do: z.literal('fire-rule'), rule: id }),
  z.object({ do: z.literal('skip-rule'), rule: id }),
  z.object({ do: z.literal('set-rule'), rule: specialRule }),
  z.object({ do: z.literal('remove-rule'), rule: id }),
  z.object({ do: z.literal('set-area'), area }),
  z.object({ do: z.literal('remove-area'), area: id }),
  z.object({ do: z.literal('bring-on'), units: z.array(id).min(1).max(1000) }),
  trayThrow.extend({ do: z.literal('throw-dice') }),
  z.object({ do: z.literal('set-unit'), unit: id, changes: condition.partial() }),
  z.object({ do: z.literal('set-turn'), side, phase: turnPhase }),
  z.object({ do: z.literal('set-result'), outcome: outcome.nullable() }),
  z.object({ do: z.literal('set-options'), changes: options.partial() }),
  setDoor,
  z.object({ do: z.literal('set-hidden'), unit: id, hidden: z.boolean() }),
  z.object({ do: z.literal('set-pin'), pin }),
  z.object({ do: z.literal('remove-pin'), pin: id }),
  z.object({ do: z.literal('set-notes'), notes: text }),
  z.object({ do: z.literal('set-holder'), piece: id, side: side.nullable() }),
  z.object({ do: z.literal('set-cover'), unit: id, covered: z.boolean() }),
  z.object({ do: z.literal('reshuffle') }),
  z.object({ do: z.literal('name-player'), side, name }),
  z.object({ do: z.literal('set-identity'), side, identity }),
  z.object({ do: z.literal('set-roster'), side, roster: sideRoster.nullable() }),
]);

export type BattleCommand = z.infer<typeof battleCommand>;
export type CommandOf<Name extends BattleCommand['do']> = Extract<BattleCommand, { do: Name }>;
export type Move = z.infer<typeof move>;
export type Attack = z.infer<typeof attack>;
export type Dragged = z.infer<typeof dragged>;
