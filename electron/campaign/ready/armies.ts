// Both armies are the same six starter troops in other clothes, so that only the tables and the flags tip a battle.
import type { Identity } from '#shared/battle/factions';
import type { Profile } from '#shared/battle/model';
import type { Side } from '#shared/battle/terms';
import { starterRoster } from '../../games/battle/content/catalogue';

export const ARMIES: Record<Side, Identity> = {
  red: { name: 'The Late Legion', emblem: 'eye', colour: 'purple' },
  blue: { name: 'The Home Guard', emblem: 'star', colour: 'gold' },
};

const STARTERS = {
  rifles: 'Colony Rifles',
  lances: 'Lance Teams',
  heavies: 'Void Guard',
  skimmers: 'Dust Skimmers',
  tanks: 'Bulwark Tanks',
  walker: 'Heron Strider',
};

export type Arm = keyof typeof STARTERS;

export const ARMS = Object.keys(STARTERS) as Arm[];

const CLOTHES: Record<Side, Record<Arm, [troop: string, event: string, description: string]>> = {
  red: {
    rifles: ['Page Turners', 'Second Edition', 'They advance in alphabetical order.'],
    lances: ['Paper Cutters', 'Nasty Little Cut', 'It hurts far more than it looks.'],
    heavies: ['Hardbacks', 'Bound Together', 'Heavy going, and hard to put down.'],
    skimmers: ['Book Trolleys', 'Downhill', 'One wheel on each of them squeaks.'],
    tanks: ['Rolling Stacks', 'Jammed Shelf', 'Please stand clear of the aisle.'],
    walker: ['The Big Stamp', 'Long Reach', 'It leaves next Tuesday’s date in the ground.'],
  },
  blue: {
    rifles: ['Allotment Rifles', 'The Late Shift', 'They have held this ground against slugs for years.'],
    lances: ['Pitchfork Teams', 'From the Hedge', 'Angry, but no mob: they have a rota.'],
    heavies: ['Beekeepers', 'Swarm Together', 'Nothing gets through those suits.'],
    skimmers: ['Milk Floats', 'Gold Top', 'Somebody has been at the motors.'],
    tanks: ['War Tractors', 'Stuck in a Rut', 'Nobody has ever got past one.'],
    walker: ['The Scarecrow', 'Long Legs', 'Outstanding in its field.'],
  },
};

export const troopName = (side: Side, arm: Arm): string => CLOTHES[side][arm][0];

export function troopOf(side: Side, arm: Arm): Profile {
  const [name, eventName, description] = CLOTHES[side][arm];
  const starter = starterRoster().find((profile) => profile.name === STARTERS[arm]);
  if (!starter) throw new Error(`The starter roster has no "${STARTERS[arm]}".`);
  const event = starter.event && { ...starter.event, name: eventName };
  return { ...starter, name, description, event, family: side === 'red' ? 'robot' : 'human' };
}
