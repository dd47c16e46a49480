import type { Request } from '#shared/api/requests';
import { saveWithDialog } from '../windows/dialogs';

/** Saves printouts as PDF files, and opens the latest. */
export class Printer {
  #latest: string | null = null;

  constructor(private readonly locatePicture: (picture: string) => string | null) {}

  /** Gives the file, or null if none was chosen. */
  async save({ name, suffix, html }: Request<'print.pdf'>): Promise<string | null> {
    const file = await saveWithDialog({ name, kind: 'PDF', extension: 'pdf', suffix }, async () => {
      const { pdfOf } = await import('./pdf');
      return pdfOf(html, (picture) => Promise.resolve(this.locatePicture(picture)));
    });
    this.#latest = file ?? this.#latest;
    return file;
  }

  async openLatest(): Promise<void> {
    const { shell } = await import('electron');
    const latest = this.#latest;
    // The system would run a file that had been saved under some other ending.
    if (!latest?.toLowerCase().endsWith('.pdf')) throw new Error('Only a file that ends in .pdf is opened from here.');
    const failure = await shell.openPath(latest);
    if (failure) throw new Error(`The PDF is saved, but no program would open it: ${failure}`);
  }
}
