import { createHash, randomBytes } from 'node:crypto';
import { LIMITS } from '#shared/phones/limits';
import { fail, ok, type Result } from '#shared/result';
import type { PhonesMemory, Player } from './memory';

const MOST_SCOPES = 20;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64url');

/** Stands for the device in a picture's address, which is cached and so must not hold the key. */
export const passOf = ({ lock }: Player): string => hashOf(`pictures ${lock}`);

export const seatIn = ({ seats }: Player, scope: string): string | null =>
  seats.find((each) => each.scope === scope)?.seat ?? null;

/** The devices that have asked to join. Only those that are admitted are saved, so a stranger cannot cause a write. */
export class Devices {
  #knocking: Player[] = [];
  /** The seat that each is asking for. */
  readonly asked = new Map<string, string>();

  constructor(private readonly memory: PhonesMemory) {}

  get admitted(): readonly Player[] {
    return this.memory.values.players;
  }

  get all(): Player[] {
    return [...this.admitted, ...this.#knocking];
  }

  find(id: string | null | undefined): Player | undefined {
    return this.all.find((each) => each.id === id);
  }

  isAdmitted(id: string | null | undefined): boolean {
    return this.admitted.some((each) => each.id === id);
  }

  withKey(key: string): Player | undefined {
    const lock = hashOf(key);
    return this.all.find((each) => each.lock === lock);
  }

  /** The key opens nothing until the referee admits its device. One that has left gives up its place in the queue. */
  knock(name: string, isConnected: (id: string) => boolean): Result<{ id: string; key: string }> {
    if (this.#knocking.length >= LIMITS.knocking) {
      const gone = this.#knocking.find(({ id }) => !isConnected(id));
      if (!gone) return fail('Too many people are waiting to join. Ask the referee, then try again.');
      this.remove(gone.id);
    }
    const [id, key] = [randomBytes(8).toString('hex'), randomBytes(32).toString('base64url')];
    this.#knocking.push({ id, name, lock: hashOf(key), seats: [] });
    return ok({ id, key });
  }

  /** Admits a device if need be. With no `scope`, no game is in play. */
  seat(id: string, scope: string | undefined, seat: string | null): void {
    const device = this.find(id);
    if (!device) throw new Error('That device has left.');
    const isNew = !this.isAdmitted(id);
    if (isNew && this.admitted.length >= LIMITS.players)
      throw new Error(`At most ${LIMITS.players} devices can be admitted. Remove one first.`);
    const others = device.seats.filter((each) => each.scope !== scope);
    const seated = { ...device, seats: [...others, ...(scope && seat ? [{ scope, seat }] : [])].slice(-MOST_SCOPES) };
    this.#stopKnocking(id);
    this.memory.change({
      players: isNew ? [...this.admitted, seated] : this.admitted.map((each) => (each.id === id ? seated : each)),
    });
  }

  remove(id: string): void {
    this.#stopKnocking(id);
    if (this.isAdmitted(id)) this.memory.change({ players: this.admitted.filter((each) => each.id !== id) });
  }

  #stopKnocking(id: string): void {
    this.#knocking = this.#knocking.filter((each) => each.id !== id);
    this.asked.delete(id);
  }
}
