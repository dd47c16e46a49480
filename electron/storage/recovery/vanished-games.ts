import type { GameSummary } from '#shared/campaign/model';
import { count, list } from '#shared/words';
import { faultIn } from '../fault';
import { folderOf } from '../layout';
import type { Diagnosis } from './diagnosis';

const MOST_NAMED = 5;

/** If the open campaign's folder is deleted, nothing on the disk shows which games it had. This remembers them. */
export class VanishedGames {
  #campaign: string | undefined;
  readonly #titles = new Map<string, string>();

  /** For when games have left on purpose. */
  forget(): void {
    this.#titles.clear();
  }

  /** `faults` are the games that the disk still shows to be damaged or missing, which have their own remedies. */
  examine(
    root: string,
    campaign: string | undefined,
    listed: readonly GameSummary[],
    faults: readonly { id: string }[],
  ): Diagnosis[] {
    if (campaign !== this.#campaign) this.forget();
    this.#campaign = campaign;
    for (const { id } of faults) this.#titles.delete(id);
    for (const { id, title } of listed) this.#titles.set(id, title);
    const there = new Set(listed.map(({ id }) => id));
    const gone = [...this.#titles].filter(([id]) => !there.has(id)).map(([, title]) => `“${title}”`);
    if (campaign === undefined || gone.length === 0) return [];
    const more = gone.length > MOST_NAMED ? [`${gone.length - MOST_NAMED} more`] : [];
    const fault = faultIn(root, folderOf(campaign), 'missing');
    fault.error = `Something else deleted or moved files in the campaign’s folder, and with them ${count(gone.length, 'game')}: ${list([...gone.slice(0, MOST_NAMED), ...more])}. Put the folder back from the system’s trash, or import an export or a copy from your second folder.`;
    const apply = (): Promise<null> => {
      this.forget();
      return Promise.resolve(null);
    };
    const outcome = `The journal goes on without ${count(gone.length, 'game')}.`;
    return [{ fault, subject: 'Part of this campaign', remedies: [{ label: 'Go on without them', outcome, apply }] }];
  }
}
