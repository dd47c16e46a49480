import type { Handlers } from '#shared/ipc';
import type { PrintingReplies } from '#shared/requests/printing';
import type { Desk } from '../desk/desk';
import { designOf, titleOf } from '../saves/library/designs';
import { askWhereToSave, writeChosenFile } from './dialogs';

export function printingHandlers(desk: Desk): Pick<Handlers, keyof PrintingReplies> {
  let latest: string | null = null;
  return {
    'print.paper': () => desk.settings.values.paper ?? null,
    'print.choose-paper'({ paper }) {
      desk.settings.change({ paper });
      return null;
    },
    async 'print.design'({ scenario }) {
      const design = await designOf(desk.store, scenario);
      return { ...design, scenario: { ...design.scenario, name: titleOf(scenario, design) } };
    },
    async 'print.pdf'({ name, suffix, html }) {
      const file = await askWhereToSave(name, 'PDF', 'pdf', suffix);
      if (file === null) return null;
      const { pdfOf } = await import('../printing/pdf');
      await writeChosenFile(file, await pdfOf(html, (picture) => Promise.resolve(desk.locatePicture(picture))));
      return (latest = file);
    },
    async 'print.open'() {
      const { shell } = await import('electron');
      // The system would run a file that had been saved under some other ending.
      if (!latest?.toLowerCase().endsWith('.pdf'))
        throw new Error('Only a file that ends in .pdf is opened from here.');
      const failure = await shell.openPath(latest);
      if (failure) throw new Error(`The PDF is saved, but no program would open it: ${failure}`);
      return null;
    },
  };
}
