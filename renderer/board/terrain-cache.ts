import type { Table } from '#shared/battle/model';
import { fitted, type Camera, type Size } from './camera';
import { loadMap } from './maps/map-images';
import { TablePicture } from './table-picture';

/** How long the camera must rest before the terrain is painted sharp. */
const SETTLE_MS = 140;

/** Keeps pictures of the terrain, so that it is painted only when it changes or the camera comes to rest somewhere new. */
export class TerrainCache {
  readonly #onsharp: () => void;
  #table: Table | null = null;
  /** The whole table, which fills in whatever a close-up lacks while the camera moves. */
  #whole: TablePicture | null = null;
  #closeUp: TablePicture | null = null;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(onsharp: () => void) {
    this.#onsharp = onsharp;
  }

  /** The pictures to copy, from the back. A different `table` object counts as different terrain. */
  picturesFor(table: Table, camera: Camera, view: Size, pixelRatio: number): TablePicture[] {
    const sharp = (): TablePicture | undefined =>
      this.#kept().find((picture) => picture.isSharpFor(camera, view, pixelRatio));

    const repaint = (): void => {
      const home = fitted({ view, table });
      if (!this.#whole?.isSharpFor(home, view, pixelRatio))
        this.#whole = new TablePicture(table, home, view, pixelRatio);
      if (!sharp()) this.#closeUp = new TablePicture(table, camera, view, pixelRatio);
      void loadMap(table, camera.scale * pixelRatio).then((isNew) => {
        if (!isNew || this.#table?.picture !== table.picture) return;
        this.#table = null;
        this.#onsharp();
      });
    };

    clearTimeout(this.#settling);
    if (table !== this.#table) {
      this.#table = table;
      this.#whole = this.#closeUp = null;
      repaint();
    }
    const picture = sharp();
    if (picture) return [picture];
    this.#settling = setTimeout(() => {
      repaint();
      this.#onsharp();
    }, SETTLE_MS);
    return this.#kept();
  }

  destroy(): void {
    clearTimeout(this.#settling);
    this.#table = this.#whole = this.#closeUp = null;
  }

  #kept(): TablePicture[] {
    return [this.#whole, this.#closeUp].filter((picture) => picture !== null);
  }
}
