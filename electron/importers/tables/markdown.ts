import { Lexer, type MarkedToken, type Token } from 'marked';

/** The lexer is slow on long runs of marks. */
const LONGEST_CELL = 4000;

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ', times: '×', '#124': '|' };

/** The rule under a Markdown table's header. */
export const isMarkdownTable = (text: string): boolean => /^[ |:]*-[- :]*\|[- :|]*$/m.test(text);

/** Hides each escaped bar from the splitting into cells. `plainText` brings it back. */
export const hideEscapedBars = (text: string): string => text.replaceAll('\\|', '&#124;');

function textIn(token: Token): string {
  const known = token as MarkedToken;
  if (known.type === 'del' || known.type === 'image') return '';
  if (known.type === 'html' && /^<br\b/i.test(known.raw)) return '\n';
  if (known.type === 'html' && /^<\/?(b|i|u|em|strong|small|span)\b/i.test(known.raw)) return '';
  if (known.type === 'codespan' || known.type === 'escape') return known.text;
  return 'tokens' in known && known.tokens ? known.tokens.map(textIn).join('') : known.raw;
}

/** A Markdown cell as it reads once rendered: without emphasis, link targets or struck-out text. */
export function plainText(cell: string): string {
  const hasMarks = cell.length <= LONGEST_CELL && /[*_`~<[\\]/.test(cell);
  const text = hasMarks ? Lexer.lexInline(cell).map(textIn).join('') : cell;
  return text.replace(/&(amp|lt|gt|quot|nbsp|times|#124);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}
