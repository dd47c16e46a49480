import sanitize from 'sanitize-filename';

/** In bytes of UTF-8. File systems allow 255, and the extension and a draft's suffix need room. */
const LONGEST = 200;
// Windows reserves these with any extension, and with spaces before it.
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])(?= *(\.|$))/i;
// They can make a name read as though it had another extension.
const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/g;

function shorten(name: string): string {
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(name)) {
    if (Buffer.byteLength(kept + segment) > LONGEST) break;
    kept += segment;
  }
  return kept;
}

/** The part of a file's name before its extension: as near to `name`, in any script, as every system allows. */
export function safeFileName(name: string): string {
  // The underscore keeps the library from dropping the whole of a name such as "Con".
  const allowed = sanitize(`_${name.normalize().replace(DIRECTION_MARKS, '')}`, { replacement: ' ' }).slice(1);
  const tidy = shorten(allowed.replace(/\s+/g, ' ').replace(/^[. ]+/, '')).replace(/[. ]+$/, '');
  return tidy.replace(DEVICE, '$&_') || 'Untitled';
}
