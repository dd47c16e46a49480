import Konva from 'konva/lib/Core';
import type { Stage } from 'konva/lib/Stage';
import type { Table } from '#shared/battle/model';
import type { ActionShown, Figure, Scene } from '#shared/battle/views';
import type { Box } from '#shared/geometry/points';
import { signatureOf } from '#shared/packed-walls';
import { beforePaint, cancelBeforePaint } from '../ui/frames';
import { attackMarks, partiesTo } from './action-marks';
import { figureBox, type Lens } from './figure-layout';
import { LabelSpace } from './label-space';
import { paintBackdrop } from './markers/backdrop';
import { imageAt, imageLoads } from './markers/images';
import type { Mark } from './marks';
import { Motion, samePose, type Placed } from './motion';
import { paintAttack } from './paint/attack';
import { paintFigures } from './paint/figures';
import { liesOver, paintOverMarks } from './paint/over-marks';
import { paintRegionLabels, paintRegions } from './paint/regions';
import { liesUnder, paintArea, paintTrail, paintUnderMarks } from './paint/under-marks';
import { Sheet } from './sheet';
import { steady } from './steady';
import { TerrainCache } from './terrain-cache';

// Otherwise each change to a layer asks for a frame of its own, and draws it a second time.
Konva.autoDrawEnabled = false;

export interface Showing {
  scene: Scene;
  marks: readonly Mark[];
  action: ActionShown | null;
  lens: Lens;
  pixelRatio: number;
  animate: boolean;
  /** When this changes, whatever is under way ends at once. */
  skips: number;
}

const knownBoxes = new WeakMap<Figure[], { lens: Lens; boxes: Box[] }>();

function spaceAround({ scene: { figures }, lens }: Showing): LabelSpace {
  let known = knownBoxes.get(figures);
  if (known?.lens !== lens) {
    const standing = figures.filter(({ status }) => status === 'on-table');
    known = { lens, boxes: standing.map(({ base, at }) => figureBox(lens, base, at)) };
    knownBoxes.set(figures, known);
  }
  return new LabelSpace(lens.view, known.boxes);
}

/** The figure that made the latest move, unless something has moved it since. */
function moverOf({ scene, action }: Showing): Figure | undefined {
  if (action?.kind !== 'move') return undefined;
  return scene.figures.find(
    ({ id, at, status }) => id === action.figure && (status === 'exited' || samePose(at, action.path.at(-1))),
  );
}

/** The board's four layers. A drag redraws only the two that hold marks, and nothing is drawn unless it has changed. */
export class BoardStage {
  readonly #stage: Stage;
  readonly #sheets: Record<'ground' | 'under' | 'figures' | 'over', Sheet>;
  readonly #terrain = new TerrainCache(() => this.#requestFrame());
  readonly #motion = new Motion();
  readonly #steady = {
    table: steady<Table>(signatureOf),
    figures: steady<Figure[]>(),
    zones: steady<Scene['zones']>(),
    exits: steady<Scene['exits']>(),
    action: steady<ActionShown | null>(),
    lens: steady<Lens>(),
    under: steady<Mark[]>(),
    over: steady<Mark[]>(),
  };
  #showing: Showing | null = null;
  /** The next step of an animation. */
  #frame: number | null = null;
  #artLoaded = 0;

  constructor(container: HTMLDivElement, interactive: boolean) {
    const sheet = () => new Sheet(interactive);
    this.#sheets = { ground: sheet(), under: sheet(), figures: sheet(), over: sheet() };
    this.#stage = new Konva.Stage({ container, width: 0, height: 0, listening: false });
    for (const { layer } of Object.values(this.#sheets)) this.#stage.add(layer);
    document.fonts.addEventListener('loadingdone', this.#onArtLoaded);
    imageLoads.addEventListener('load', this.#onArtLoaded);
  }

  show(next: Showing): void {
    const { table, figures, zones, exits, action, lens } = this.#steady;
    const scene = {
      ...next.scene,
      table: table(next.scene.table),
      figures: figures(next.scene.figures),
      zones: zones(next.scene.zones),
      exits: exits(next.scene.exits),
    };
    const before = this.#showing;
    const showing = { ...next, scene, action: action(next.action), lens: lens(next.lens) };
    this.#showing = showing;

    if (!next.animate || before?.scene.table !== scene.table || before.skips !== next.skips)
      this.#motion.jump(scene.figures, showing.action);
    else if (before.scene.figures !== scene.figures || before.action !== showing.action) {
      this.#motion.play(scene.figures, showing.action, performance.now());
    }
    this.#requestFrame();
  }

  destroy(): void {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    cancelBeforePaint(this.#redraw);
    document.fonts.removeEventListener('loadingdone', this.#onArtLoaded);
    imageLoads.removeEventListener('load', this.#onArtLoaded);
    this.#terrain.destroy();
    this.#stage.destroy();
  }

  readonly #onArtLoaded = (): void => {
    this.#artLoaded++;
    this.#requestFrame();
  };

  #requestFrame(): void {
    beforePaint(this.#redraw);
  }

  readonly #redraw = (): void => {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    if (this.#showing) this.#draw(this.#showing);
  };

  #draw(showing: Showing): void {
    const { view } = showing.lens;
    if (view.width === 0 || view.height === 0) return;
    this.#resize(showing);
    const { still, moving, attack } = this.#motion.at(performance.now());
    this.#drawGround(showing);
    this.#drawUnder(showing, moving);
    this.#drawFigures(showing, still, moving);
    this.#drawOver(showing, moving, attack);
    if (moving.length > 0 || attack < 1) this.#frame = requestAnimationFrame(this.#redraw);
  }

  #resize({ lens: { view }, pixelRatio }: Showing): void {
    for (const { layer } of Object.values(this.#sheets)) {
      if (layer.getCanvas().getPixelRatio() !== pixelRatio) layer.getCanvas().setPixelRatio(pixelRatio);
    }
    this.#stage.size(view);
  }

  #drawGround({ scene, marks, lens, pixelRatio }: Showing): void {
    const pictures = this.#terrain.picturesFor(scene.table, lens.camera, lens.view, pixelRatio);
    const areas = marks.flatMap((mark) => (mark.kind === 'area' ? [mark.outline] : []));
    const backdrop = scene.backdrop === undefined ? null : imageAt(scene.backdrop);
    this.#sheets.ground.update([lens, pixelRatio, backdrop, scene.zones, scene.exits, ...pictures, ...areas], (pen) => {
      for (const picture of pictures) picture.copyTo(pen, lens.camera);
      if (backdrop) paintBackdrop(pen, lens.camera, scene.table, backdrop);
      paintRegions(pen, lens, scene);
      for (const area of areas) paintArea(pen, lens, area);
    });
  }

  #drawUnder(showing: Showing, moving: Placed[]): void {
    const { scene, action, lens, pixelRatio } = showing;
    const parties = partiesTo(action, scene.figures);
    const marks = this.#steady.under([...(parties ? attackMarks(parties) : []), ...showing.marks.filter(liesUnder)]);
    const mover = moverOf(showing);
    const ringed = moving.filter(({ figure }) => marks.some((mark) => 'figure' in mark && mark.figure === figure.id));
    this.#sheets.under.update(
      [lens, pixelRatio, scene.table, scene.figures, action, marks, ...ringed],
      mover || marks.length > 0
        ? (pen) => {
            if (mover && action?.kind === 'move') paintTrail(pen, lens, mover, action.path);
            paintUnderMarks(pen, lens, scene, marks, ringed);
          }
        : null,
    );
  }

  /** Figures on the move are left to the top layer, so that the rest are not redrawn for each frame. */
  #drawFigures(showing: Showing, still: Placed[], moving: Placed[]): void {
    const { scene, lens, pixelRatio } = showing;
    const away = moving.map(({ figure }) => figure.id);
    this.#sheets.figures.update(
      [lens, pixelRatio, this.#artLoaded, scene.figures, scene.zones, scene.exits, ...away],
      (pen) => {
        paintRegionLabels(pen, lens, scene, spaceAround(showing));
        paintFigures(pen, lens, still);
      },
    );
  }

  #drawOver(showing: Showing, moving: Placed[], attack: number): void {
    const { scene, action, lens, pixelRatio } = showing;
    const marks = this.#steady.over(showing.marks.filter(liesOver));
    const parties = partiesTo(action, scene.figures);
    this.#sheets.over.update(
      [lens, pixelRatio, this.#artLoaded, scene.figures, action, marks, attack, ...moving],
      parties || marks.length > 0 || moving.length > 0
        ? (pen) => {
            const space = spaceAround(showing);
            paintFigures(pen, lens, moving);
            if (parties) paintAttack(pen, lens, parties, attack, space);
            paintOverMarks(pen, lens, scene.table, marks, space);
          }
        : null,
    );
  }
}
