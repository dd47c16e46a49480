import type { Table } from '#shared/battle/model';
import { featuresOf } from '#shared/battle/terrain/features';
import { fitted, visibleBox } from './camera';
import type { Viewport } from './figure-layout';
import { loadMap } from './maps/map-images';
import { paintLifted } from './paint/terrain/lifted';
import { paintSketch } from './paint/terrain/sketch';
import { markOf } from './paint/terrain/tiling';
import { keyOf, MapPicture, TablePicture, type Outlook, type Picture } from './table-picture';

/** How long the camera must rest before the terrain is painted sharp. */
const SETTLE_MS = 140;
/** The longer side of the coarse picture that comes first. */
const COARSE_PIXELS = 200;
/** If no more features than this have changed, the old picture stays up until the new one is done. */
const MOST_EDITED = 8;

function isEditOf(before: Table, after: Table): boolean {
  const groundOf = ({ width, height, look, picture }: Table): string => [width, height, look, picture].join();
  if (after.picture !== undefined || groundOf(before) !== groundOf(after)) return false;
  const [was, is] = [featuresOf(before).map(markOf), featuresOf(after).map(markOf)];
  return 2 * new Set([...was, ...is]).size - was.length - is.length <= MOST_EDITED;
}

/** Chooses the pictures that a board shows: the best that are done, while a sharp one is on its way. */
export class TerrainCache {
  readonly #onchange: () => void;
  #table: Table | null = null;
  /** From the back: the whole table, which fills in whatever a close-up lacks, and then the close-up. */
  #done: Picture[] = [];
  #coarse: Picture | null = null;
  #sharp: Picture | null = null;
  /** The scale of the latest sharp picture that was asked for. */
  #scale = 0;
  #resting = { at: '', isSettled: false };
  #settling: ReturnType<typeof setTimeout> | undefined;
  #mapsLoading = 0;
  #isSharp = false;

  constructor(onchange: () => void) {
    this.#onchange = onchange;
  }

  /** Nothing better is on its way. */
  get isFinished(): boolean {
    return this.#isSharp && this.#mapsLoading === 0;
  }

  /** Gives what `paint` will copy. A different `table` object counts as different terrain. */
  update(table: Table, outlook: Outlook): readonly Picture[] {
    const isNew = table !== this.#table;
    if (isNew) this.#drop(!this.#done.every((picture) => isEditOf(picture.table, table)));
    this.#table = table;
    const serves = (picture: Picture | null): boolean => picture?.table === table && picture.isSharpFor(outlook);
    this.#takeDone();
    if (!this.#done.some(serves) && !serves(this.#sharp)) {
      // Tiles that are in view already serve a camera that only pans.
      const isPan = table.picture === undefined && this.#scale === outlook.camera.scale * outlook.pixelRatio;
      if (isNew || isPan || this.#hasSettled(outlook)) this.#start(table, outlook);
    }
    const sharp = this.#done.find(serves);
    this.#isSharp = sharp !== undefined;
    return sharp ? [sharp] : this.#done;
  }

  paint(ctx: CanvasRenderingContext2D, viewport: Viewport, table: Table, pictures: readonly Picture[]): void {
    const { camera, view } = viewport;
    const painted = pictures.at(-1)?.table;
    if (!painted) {
      paintSketch(ctx, camera, view, table);
      return;
    }
    for (const picture of pictures) picture.copyTo(ctx, camera, view);
    if (painted === table) return;
    // What has just been put down looks as it did in the hand, until it is in the picture.
    const [marks, ids] = [new Set(painted.terrain.map(markOf)), new Set(painted.walls.map(({ id }) => id))];
    const terrain = table.terrain.filter((piece) => !marks.has(markOf(piece)));
    paintLifted(ctx, viewport, { ...table, terrain, walls: table.walls.filter(({ id }) => !ids.has(id)) });
  }

  destroy(): void {
    clearTimeout(this.#settling);
    this.#drop(true);
    this.#table = null;
  }

  /** Gives up on whatever is on its way. */
  #drop(doneToo: boolean): void {
    for (const picture of [this.#coarse, this.#sharp, ...(doneToo ? this.#done : [])]) picture?.release();
    this.#coarse = this.#sharp = null;
    if (doneToo) this.#done = [];
  }

  #hasSettled(outlook: Outlook): boolean {
    if (this.#resting.at !== keyOf(outlook)) {
      this.#resting = { at: keyOf(outlook), isSettled: false };
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => {
        this.#resting.isSettled = true;
        this.#onchange();
      }, SETTLE_MS);
    }
    return this.#resting.isSettled;
  }

  #start(table: Table, outlook: Outlook): void {
    const { camera, view, pixelRatio } = outlook;
    const lacksWhole = !this.#coarse && !this.#done.some((picture) => picture.table === table && picture.isWhole);
    const before = this.#sharp;
    this.#scale = camera.scale * pixelRatio;
    if (table.picture === undefined) {
      const coarse = (): Picture =>
        new TablePicture(table, COARSE_PIXELS / Math.max(table.width, table.height), null, this.#onchange);
      // After an edit there is something to show already, so the coarse picture can come last.
      if (lacksWhole && this.#done.length === 0) this.#coarse = coarse();
      this.#sharp = new TablePicture(table, this.#scale, visibleBox(camera, view), this.#onchange);
      if (lacksWhole && !this.#sharp.isWhole) this.#coarse ??= coarse();
    } else {
      this.#sharp = new MapPicture(table, outlook);
      if (lacksWhole && !this.#sharp.isWhole)
        this.#coarse = new MapPicture(table, { ...outlook, camera: fitted({ view, table }) });
      void this.#loadMap(table);
    }
    before?.release();
    this.#takeDone();
  }

  async #loadMap(table: Table): Promise<void> {
    this.#mapsLoading++;
    const isBetter = await loadMap(table, this.#scale);
    this.#mapsLoading--;
    if (!this.#table) return;
    if (isBetter && this.#table.picture === table.picture) this.#table = null;
    this.#onchange();
  }

  #takeDone(): void {
    const [coarse, sharp, before] = [this.#coarse, this.#sharp, this.#done];
    if (coarse?.isDone) {
      this.#done = [coarse, ...before.filter(({ isWhole }) => !isWhole)];
      this.#coarse = null;
    }
    if (sharp?.isDone) {
      this.#done = sharp.isWhole ? [sharp] : [...this.#done.filter(({ isWhole }) => isWhole), sharp];
      this.#sharp = null;
      if (sharp.isWhole) this.#coarse = null;
    }
    const kept = [...this.#done, this.#coarse, this.#sharp];
    for (const picture of [coarse, ...before]) if (!kept.includes(picture)) picture?.release();
  }
}
