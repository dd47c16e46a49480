import type { ScenarioSummary } from '#shared/battle/choices';
import type { ScenarioList } from '#shared/api/scenarios';
import { messageOf } from '#shared/result';
import { news, type Notice } from '../../campaign/manage/notice.svelte';
import { app } from '../../shell/app.svelte';
import { ask, bridge } from '../../shell/client';

/** The scenarios on the Scenarios screen, and what can be done with them. */
export class ScenarioShelf {
  list = $state.raw<ScenarioList>();

  get chosen(): ScenarioSummary | undefined {
    const offers = this.list?.offers ?? [];
    return (
      offers.find(({ reference }) => reference === app.scenario) ?? offers.find(({ origin }) => origin === 'published')
    );
  }

  async refresh(): Promise<void> {
    this.list = await ask('scenario.list', {});
  }

  /** Opens a new scenario in the editor: a copy of `table`, or a blank one. */
  create(table?: string): Promise<void> {
    return this.#carryOut('Creating…', async () => {
      app.screen = { is: 'scenario', id: await ask('scenario.create', { table }) };
      return null;
    });
  }

  duplicate({ reference, name }: ScenarioSummary): Promise<void> {
    return this.#carryOut('Copying…', async () => {
      app.scenario = await ask('scenario.create', { table: reference });
      return { text: `The copy of “${name}” is first among your scenarios.` };
    });
  }

  discard({ reference: id, name }: ScenarioSummary): Promise<void> {
    return this.#carryOut('Discarding…', async () => {
      await ask('scenario.discard', { id, discarded: true });
      return { text: `“${name}” is discarded.`, undo: () => this.bringBack(id) };
    });
  }

  bringBack(id: string): Promise<void> {
    return this.#carryOut('Bringing it back…', async () => {
      await ask('scenario.discard', { id, discarded: false });
      app.scenario = id;
      return null;
    });
  }

  export({ reference }: ScenarioSummary): Promise<void> {
    return this.#carryOut('Exporting…', async () => {
      const exported = await ask('scenario.export', { reference });
      return exported && { text: `Exported, secret notes included, to ${exported.file}` };
    });
  }

  /** With no files, a dialog asks for one. */
  import(files?: File[]): Promise<void> {
    return this.#carryOut('Importing…', async () => {
      const names: string[] = [];
      const faults: string[] = [];
      for (const file of files?.map((each) => bridge.pathOf(each)) ?? [null]) {
        try {
          if (file === '') throw new Error('That is not a file on this computer. Save it first, then drop it here.');
          const imported = await ask('scenario.import', { file });
          if (!imported) continue;
          names.push(`“${imported.name}”`);
          app.scenario = imported.id;
        } catch (error) {
          faults.push(messageOf(error));
        }
      }
      if (names.length > 0) return { text: `Imported ${names.join(', ')}.`, faults };
      const [text, ...others] = faults;
      return text === undefined ? null : { text, faults: others, failed: true };
    });
  }

  repair(file: string, remedy: string): Promise<void> {
    return this.#carryOut('Mending…', async () => {
      const { messages } = await ask('recovery.repair', { file, remedy });
      return { text: messages.flatMap(({ text, undo }) => (undo ? [] : text)).join(' ') };
    });
  }

  /** One thing at a time, so that a double click acts once. */
  async #carryOut(working: string, work: () => Promise<Notice | null>): Promise<void> {
    if (news.working !== null) return;
    Object.assign(news, { working, notice: null });
    try {
      const notice = await work();
      if (app.screen.is !== 'scenarios') return;
      await this.refresh();
      news.notice = notice;
    } catch (error) {
      news.notice = { text: messageOf(error), failed: true };
    } finally {
      news.working = null;
    }
  }
}
