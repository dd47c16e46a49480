import type { Table } from '#shared/battle/model';
import type { Box } from '#shared/geometry/points';
import { deduplicate } from '../deduplicate';
import type { Viewport } from '../figure-layout';
import { placeCaptions, type Caption, type PlacedCaption } from './captions';
import { captionsIn } from './paint';

/** Keeps the words on a board clear of whatever stands or lies on it. Each list is replaced only when it changes. */
export class Lettering {
  /** The grid's letters and numbers, the scale bar, and the terrain's own names. */
  names: PlacedCaption[] = [];
  /** "Rock" and "Wood", which are clutter except while an order is planned. */
  kinds: PlacedCaption[] = [];
  readonly #same = { names: deduplicate<PlacedCaption[]>(), kinds: deduplicate<PlacedCaption[]>() };
  #measured: { viewport: Viewport; table: Table; fonts: number; all: Caption[] } | null = null;

  /** `fonts` changes when the words have to be measured again. */
  place(viewport: Viewport, table: Table, fonts: number, obstacles: readonly Box[]): void {
    let last = this.#measured;
    if (last?.viewport !== viewport || last.table !== table || last.fonts !== fonts)
      last = this.#measured = { viewport, table, fonts, all: viewport.references ? captionsIn(viewport, table) : [] };
    const placed = placeCaptions(last.all, obstacles);
    this.names = this.#same.names(placed.filter(({ minor }) => !minor));
    this.kinds = this.#same.kinds(placed.filter(({ minor }) => minor));
  }
}
