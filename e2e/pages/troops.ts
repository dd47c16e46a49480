import { expect } from '@playwright/test';
import type { App } from './app';

/** The Troops screen: rosters, their table, and imports. */
export class TroopsPage {
  constructor(private readonly app: App) {}

  async open() {
    await this.app.page.getByRole('navigation', { name: 'Places' }).getByRole('button', { name: 'Troops' }).click();
    await this.app.page.getByTestId('troops').waitFor();
  }

  get preview() {
    return this.app.page.getByRole('dialog', { name: 'Import troops' });
  }

  cell(column: string, troop: string) {
    return this.app.page.getByRole('textbox', { name: `${column} of ${troop}`, exact: true });
  }

  /** The troops of the open roster, from the top. */
  names() {
    const cells = this.app.page.getByRole('grid').getByRole('textbox', { name: /^Name of/ });
    return cells.evaluateAll((inputs) => inputs.map((input) => input.value));
  }

  async previewFile(file: string) {
    await this.app.electron.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
    }, file);
    await this.app.button('Import a file').click();
  }

  /** Through the system's clipboard. The page fills it, since Electron's own `clipboard.write` differs by version. */
  async paste(content: { text: string; html?: string }) {
    await this.app.page.evaluate(({ text, html }) => {
      const fill = (event: ClipboardEvent) => {
        event.clipboardData.setData('text/plain', text);
        if (html) event.clipboardData.setData('text/html', html);
        event.preventDefault();
      };
      document.addEventListener('copy', fill, { once: true });
      document.execCommand('copy');
    }, content);
    await this.app.press('ControlOrMeta+v');
  }

  async confirm() {
    await this.preview.getByRole('button', { name: /^Import/ }).click();
    await expect(this.preview).toBeHidden();
  }

  /** From any screen with the bar of places. The roster takes the name of its file. */
  async importRoster(file: string) {
    await this.open();
    await this.previewFile(file);
    await this.confirm();
  }
}
