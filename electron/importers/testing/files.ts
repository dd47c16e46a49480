import { zip } from '../../storage/archive/zip';
import { describeFinding } from '../findings';
import { importFile } from '../import-file';

const RIFLES = {
  Name: 'Rifles',
  Type: 'I',
  Move: '13',
  Base: '4x2',
  Range: '',
  'vs I': '2d6A',
  'vs V': '2d6H',
  'vs W': '2d6L',
  Recovery: 'd6',
  Doubles: 'red token on target',
  Event: 'Draft',
  'Event cards': '7',
  'Event effect': 'repair 3 on self',
  Description: 'Settlers.',
};

export const PROFILE = {
  name: 'Rifles',
  type: 'I',
  move: 13,
  base: '4x2',
  vsI: '2d6A',
  vsV: '2d6H',
  vsW: '2d6L',
  recovery: 'd6',
  doubles: 'red token on target',
  event: { name: 'Draft', cards: '7', effect: 'repair 3 on self' },
  description: 'Settlers.',
};

export const HEADER = Object.keys(RIFLES);
export const row = (changes = {}) => Object.values({ ...RIFLES, ...changes });
export const table = (rows, separator = ',') => rows.map((cells) => cells.join(separator)).join('\n');

/** An import, with its profiles and with its findings as lines, apart by whether they stop it. */
export async function imported(content, choices = {}, name = 'file') {
  const read = await importFile(name, content, choices);
  const lines = (stops) => read.findings.filter(({ kind }) => (kind === 'problem') === stops).map(describeFinding);
  return {
    ...read,
    profiles: read.troops?.map(({ profile }) => profile),
    problems: lines(true),
    notices: lines(false),
  };
}

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

export const zipped = (parts) => zip(new Map(Object.entries(parts).map(([path, xml]) => [path, Buffer.from(xml)])));

function cellXml(cell, at) {
  if (cell === '') return '';
  if (typeof cell === 'function') return cell(at);
  if (typeof cell === 'number') return `<c r="${at}"><v>${cell}</v></c>`;
  return `<c r="${at}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

const rowXml = (cells, index) =>
  `<row r="${index + 1}">${cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (index + 1))).join('')}</row>`;

/** An xlsx file from rows by sheet name. A cell may be a function from its address to its XML. "Chart" is a chart. */
export function workbook(sheets, otherParts = {}) {
  const each = (write) =>
    Object.keys(sheets)
      .map((name, index) => write(name, index + 1))
      .join('');
  const type = (name) => `${RELATION}/${name === 'Chart' ? 'chart' : 'work'}sheet`;
  const parts = {
    '[Content_Types].xml': '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"></Types>',
    '_rels/.rels': `<Relationships><Relationship Id="r" Type="${RELATION}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook xmlns="${MAIN}"><sheets>${each((name, n) => `<sheet name="${name}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((name, n) => `<Relationship Id="r${n}" Type="${type(name)}" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
      ]),
    ),
    ...otherParts,
  };
  return zipped(parts);
}

/** The header of a PNG, in base64. */
export function png(width, height) {
  const bytes = Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0\0\0\0', 'latin1');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes.toString('base64');
}

/** Points from "x,y x,y". */
export const line = (points) =>
  points.split(' ').map((point) => ({ x: Number(point.split(',')[0]), y: Number(point.split(',')[1]) }));

export const MAP = {
  format: 0.3,
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 4, y: 3 }, pixels_per_grid: 10 },
  line_of_sight: [line('1,1 2,1 2,2.5')],
  portals: [{ bounds: line('0,1 1,1'), closed: true }],
  image: png(40, 30),
};

export const mapFile = (changes = {}) => Buffer.from(JSON.stringify({ ...MAP, ...changes }));
