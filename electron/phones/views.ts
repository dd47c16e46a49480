// What each device, and the console, are told of an invitation.
import { isReferee, type Viewer } from '#shared/game/viewer';
import { PICTURES_PATH } from '#shared/phones/limits';
import type { PhonesState, DevicePlace } from '#shared/phones/views';
import { passOf, type Devices } from './devices';
import type { Orders } from './orders';
import type { Seats } from './seats';

export interface Parts {
  devices: Devices;
  seats: Seats;
  orders: Orders;
}

/** All that a device is told. `id` is null for one that has no key. */
export function placeOf({ devices, seats, orders }: Parts, id: string | null): DevicePlace {
  const device = devices.find(id);
  const admitted = devices.isAdmitted(id);
  if (admitted && seats.isPaused) return { is: 'paused' };
  const [position, player] = [seats.isPaused ? null : seats.position, device && seats.playerAt(device.id)];
  if (!device || !position || !player) {
    return {
      is: 'joining',
      name: device?.name ?? null,
      admitted,
      seats: position?.seats ?? [],
      asked: seats.askedBy(id),
    };
  }
  const { sitting, view, stamp } = position.of(player.seat);
  const waiting = orders.waiting
    .filter((each) => each.device === id)
    .map((each) => ({ id: each.id, words: each.words, order: each.order }));
  return { is: 'seated', sitting, view, stamp, waiting, pictures: `${PICTURES_PATH}/${passOf(device)}` };
}

export const playerRows = ({ devices, seats }: Parts, isConnected: (id: string) => boolean): PhonesState['players'] =>
  devices.all.map(({ id, name }) => ({
    id,
    name,
    admitted: devices.isAdmitted(id),
    connected: isConnected(id),
    seat: seats.playerAt(id)?.seat ?? null,
    asked: seats.askedBy(id),
  }));

/** Only the referee is told what each order is. */
export const waitingRows = ({ devices, seats, orders }: Parts, viewer: Viewer): PhonesState['waiting'] =>
  orders.waiting.flatMap(({ id, device, words: own, trueWords: words = own, command = null, against }) => {
    const [player, seat] = [devices.find(device)?.name, seats.position?.nameOf(seats.playerAt(device)?.seat)];
    if (player === undefined || seat === undefined) return [];
    const told = isReferee(viewer)
      ? { words, command, against: against.map(({ title }) => title) }
      : { words: null, command: null, against: [] };
    return [{ id, player, seat, ...told }];
  });
