import { Marked } from 'marked';
import type { HelpPage } from '#shared/menu';
import battleRules from '../../../docs/guide/battle-rules.md?raw';
import scuffleRules from '../../../docs/guide/scuffle-rules.md?raw';
import keys from '../../../docs/guide/keys.md?raw';
import manual from '../../../docs/guide/manual.md?raw';
import { SOURCE_NAMES } from '../game/sources';
import { keyLabel } from '../shell/keyboard';

const PICTURES = import.meta.glob<string>('../../../docs/pictures/*', { eager: true, import: 'default' });

const markdown = new Marked({
  renderer: {
    image: ({ href, text }) =>
      `<canvas role="img" aria-label="${text}" width="16" height="9" data-picture="${PICTURES[href.replace('../', '../../../docs/')] ?? ''}"></canvas>`,
    // The window cannot navigate, so a link to another page of the docs is shown as plain text.
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
    codespan({ text }) {
      const mark = Object.entries(SOURCE_NAMES).find(([source]) => source === text);
      if (mark) return `<span class="chip ${mark[0]}">${mark[1]}</span>`;
      return keyLabel(text) !== text && `<code>${keyLabel(text)}</code>`;
    },
  },
});

const page = (title: string, source: string) => ({ title, html: markdown.parse(source, { async: false }) });

/** The manual's own pages, so that the app and the docs cannot disagree. */
export const PAGES: Record<HelpPage, { title: string; html: string }> = {
  manual: page('Manual', manual),
  battle: page('Battle rules', battleRules),
  scuffle: page('Scuffle rules', scuffleRules),
  keys: page('Keys', keys),
};
