import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import type { App } from './app';

/** The colours of a test picture's quarters. */
const QUARTERS = { nw: [200, 40, 40], ne: [40, 160, 60], sw: [40, 60, 200], se: [220, 200, 60] };

function chunk(type: string, data: Buffer) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG in four coloured quarters. At two bits a pixel, even a huge one is quick to make. */
export function quarteredPng(width: number, height: number) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const row = (west: number, east: number) =>
    Buffer.concat([Buffer.of(0), Buffer.alloc(width / 8, west * 0x55), Buffer.alloc(width / 8, east * 0x55)]);
  const rows = [row(0, 1), row(2, 3)].flatMap((half) => Array<Buffer>(height / 2).fill(half));
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(Object.values(QUARTERS).flat())),
    chunk('IDAT', deflateSync(Buffer.concat(rows), { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

const line = (...points: number[][]) => points.map(([x, y]) => ({ x: x + 2, y: y + 3 }));

/** A cropped export of 12 × 12 squares, with a wall from (0, 6) to (3, 6) and a closed door on to (5, 6). */
export const outpostMap = () =>
  JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 2, y: 3 }, map_size: { x: 12, y: 12 }, pixels_per_grid: 40 },
    line_of_sight: [line([0, 6], [3, 6])],
    portals: [{ bounds: line([3, 6], [5, 6]), closed: true }],
    image: quarteredPng(480, 480).toString('base64'),
  });

/** A wall along y = 6 with two gaps, from x = 3 to 5 and from 8 to 10, each holding a portal that is not closed. */
export const cottageMap = () =>
  JSON.stringify({
    ...JSON.parse(outpostMap()),
    line_of_sight: [line([0, 6], [3, 6]), line([5, 6], [8, 6]), line([10, 6], [12, 6])],
    portals: [line([3, 6], [5, 6]), line([8, 6], [10, 6])].map((bounds) => ({ bounds, closed: false })),
  });

/** Which quarter's colour a window's board shows at a place on the table, in centimetres. */
export async function quarterAt(page: Page, x: number, y: number) {
  const colour = await page.locator('[data-board]').evaluate(
    (board: HTMLElement, [x, y]) => {
      const { originX, originY, scale } = board.dataset;
      const [left, top] = [+originX + x * +scale, +originY + y * +scale].map((at) => at * devicePixelRatio);
      return [...board.querySelector('canvas').getContext('2d').getImageData(left, top, 1, 1).data];
    },
    [x, y],
  );
  return Object.entries(QUARTERS).find(([, rgb]) => rgb.every((part, at) => Math.abs(part - colour[at]) < 25))?.[0];
}

/** The Map image tab of the scenario editor, which must be open. */
export class MapsPage {
  constructor(private readonly app: App) {}

  get dialog() {
    return this.app.page.getByRole('dialog', { name: 'Import a map' });
  }

  get size() {
    return this.dialog.getByTestId('map-size');
  }

  get tab() {
    return this.app.page.getByRole('region', { name: 'Map image' });
  }

  /** Writes a file and gives its path. */
  file(name: string, content: string | Buffer) {
    const path = join(this.app.folder, name);
    writeFileSync(path, content);
    return path;
  }

  async choose(path: string) {
    await this.app.page.getByRole('button', { name: 'Map image' }).click();
    await this.tab.locator('input[type=file]').setInputFiles(path);
  }

  /** Drags between two places, given as shares of the picture. */
  async drag(from: number[], to: number[]) {
    const box = await this.dialog.getByRole('group', { name: 'The picture' }).boundingBox();
    const { mouse } = this.app.page;
    await mouse.move(box.x + from[0] * box.width, box.y + from[1] * box.height);
    await mouse.down();
    await mouse.move(box.x + to[0] * box.width, box.y + to[1] * box.height, { steps: 2 });
    await mouse.up();
  }

  async use() {
    await this.dialog.getByRole('button', { name: 'Use as the table' }).click();
    await expect(this.dialog).toBeHidden({ timeout: 60_000 });
  }

  /** Makes the outpost the table: 60 × 60 cm, with its wall and door along y = 30 from x = 0 to 25. */
  async importOutpost() {
    await this.choose(this.file('outpost.dd2vtt', outpostMap()));
    await this.dialog.getByLabel('One square is').fill('5');
    await this.use();
  }
}
