import type { PhonesState } from '#shared/phones/views';
import type { Host } from './host';
import type { Invitation } from './invitation';

/** The only part of this folder that is loaded before players are invited. */
export class PhonesOnDemand {
  #invitation: Invitation | null = null;

  constructor(private readonly host: Host) {}

  /** Throws if there is none. */
  get invitation(): Invitation {
    if (!this.#invitation) throw new Error('No players are invited.');
    return this.#invitation;
  }

  get state(): PhonesState | null {
    return this.#invitation?.state ?? null;
  }

  async invite(network?: string): Promise<void> {
    const { Invitation } = await import('./invitation');
    this.#invitation ??= await Invitation.begin(this.host, () => this.end());
    await this.#invitation.listen(network);
  }

  /** Goes on with the invitation that stood when the app last stopped, if one did. */
  async resume(): Promise<void> {
    if (!this.host.settings.values.inviting) return;
    const { Invitation } = await import('./invitation');
    this.#invitation = await Invitation.resume(this.host, () => this.end());
    await this.#invitation?.listen();
  }

  async end(): Promise<void> {
    const ended = this.#invitation?.end();
    this.#invitation = null;
    this.host.report();
    await ended;
  }

  /** Call it after every request, since any may have changed what a phone should show. */
  refresh(): void {
    this.#invitation?.refreshSoon();
  }
}
