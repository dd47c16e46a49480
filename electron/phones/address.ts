import type { PhonesState } from '#shared/phones/views';
import { messageOf } from '#shared/result';
import { isSame } from '#shared/same';
import type { NamedNetwork } from './host';
import type { PhonesMemory } from './memory';
import type { Listening } from './server';

/** 0 has the system choose. */
const USUAL_PORTS = [7373, 7374, 7375, 0];

const NO_NETWORK = 'This laptop is on no local network. Join the room’s Wi-Fi, or turn on the laptop’s hotspot.';
const LOST_NETWORK = 'This laptop has left the network that the players joined on. They come back when it does.';

const isTaken = (error: unknown): boolean =>
  ['EADDRINUSE', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '');

/** Keeps the app listening where the players expect it. Only the referee moves it to another address. */
export class Address {
  #listening: Listening | null = null;
  #trouble: string | null = null;
  #networks: NamedNetwork[] = [];
  #work: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(
    private readonly memory: PhonesMemory,
    private readonly networksNow: () => NamedNetwork[],
    private readonly listenOn: (network: NamedNetwork, port: number) => Promise<Listening>,
  ) {}

  get state(): Pick<PhonesState, 'url' | 'trouble' | 'networks' | 'network'> {
    return {
      url: this.#listening?.url ?? null,
      trouble: this.#trouble,
      networks: this.#networks.map(({ name, address }) => ({ name, address })),
      network: this.#listening?.address ?? null,
    };
  }

  /** Listens on the chosen network, or else where it did before, or else on the likeliest. */
  settle(chosen?: string): Promise<void> {
    const settled = this.#work.then(() => this.#settle(chosen));
    this.#work = settled.catch(() => undefined);
    return settled;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#work.then(() => this.#stop());
  }

  async #stop(): Promise<void> {
    const listening = this.#listening;
    this.#listening = null;
    await listening?.close();
  }

  async #settle(chosen?: string): Promise<void> {
    if (this.#isClosed) return;
    const { at } = this.memory.values;
    this.#networks = this.networksNow();
    const wanted = chosen ?? at?.address;
    const network = this.#networks.find(({ address }) => address === (wanted ?? address));
    if (chosen !== undefined && !network) throw new Error('This laptop is no longer on that network.');
    if (network && network.address === this.#listening?.address) return;
    await this.#stop();
    this.#trouble = at ? LOST_NETWORK : NO_NETWORK;
    if (!network) return;
    // A phone keeps its key under the address and the port, so both must stay the same for it to come back.
    const ports = at && chosen === undefined ? [at.port] : network.host ? [0] : USUAL_PORTS;
    for (const port of ports) if (await this.#tryPort(network, port)) return;
  }

  async #tryPort(network: NamedNetwork, wanted: number): Promise<boolean> {
    try {
      this.#listening = await this.listenOn(network, wanted);
    } catch (error) {
      this.#trouble = isTaken(error)
        ? `Another program is using port ${wanted}. Close it, or choose the network again for a new address.`
        : `The app cannot listen on ${network.name}: ${messageOf(error)}`;
      return false;
    }
    this.#trouble = null;
    const { address, port } = this.#listening;
    const isNew = !isSame(this.memory.values.at, { address, port });
    if (isNew && !this.#isClosed) this.memory.change({ at: { address, port }, usedAt: Date.now() });
    return true;
  }
}
