import type { CommandOf } from '#shared/battle/commands';
import type { Battle } from '#shared/battle/model';
import { invalidInput, type Refusal } from '#shared/game/refusal';

const MOST_PINS = 500;

const isPinned = ({ pins = [] }: Battle, id: string): boolean => pins.some((pin) => pin.id === id);

export const checkSetPin = (battle: Battle, { pin }: CommandOf<'set-pin'>): Refusal[] =>
  isPinned(battle, pin.id) || (battle.pins?.length ?? 0) < MOST_PINS
    ? []
    : [invalidInput('bad-choice', 'No more room', `A battle holds at most ${MOST_PINS} pins. Remove one first.`)];

export const checkRemovePin = (battle: Battle, { pin }: CommandOf<'remove-pin'>): Refusal[] =>
  isPinned(battle, pin) ? [] : [invalidInput('bad-choice', 'No such pin', 'That pin is no longer on the table.')];
