import { Marked } from 'marked';
import battleRules from '../../../docs/battle-rules.md?raw';
import scuffleRules from '../../../docs/scuffle-rules.md?raw';
import keys from '../../../docs/keys.md?raw';
import { SOURCE_NAMES } from '../game/sources';

const markdown = new Marked({
  renderer: {
    codespan({ text }) {
      const mark = Object.entries(SOURCE_NAMES).find(([source]) => source === text);
      return mark ? `<span class="chip ${mark[0]}">${mark[1]}</span>` : false;
    },
  },
});

const page = (title: string, source: string) => ({ title, html: markdown.parse(source, { async: false }) });

/** The manual's own pages, so that the app and the docs cannot disagree. */
export const PAGES = [page('Battle rules', battleRules), page('Scuffle rules', scuffleRules), page('Keys', keys)];
