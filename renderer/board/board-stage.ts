import Konva from 'konva/lib/Core';
import type { Stage } from 'konva/lib/Stage';
import type { Table } from '#shared/battle/model';
import type { ActionShown, Figure, Fog, Scene } from '#shared/battle/views';
import { boxesMeet, boxOver, type Box } from '#shared/geometry/points';
import { signatureOf } from '#shared/wire';
import { beforePaint, cancelBeforePaint } from '../ui/frames';
import { attackMarks, partiesTo } from './action-marks';
import { signedBox, type Viewport } from './figure-layout';
import { LabelSpace } from './label-space';
import { paintBackdrop } from './markers/backdrop';
import { imageAt, imageLoads } from './markers/images';
import { paintCovered } from './markers/map-cover';
import type { Mark } from './marks';
import { Motion, samePose, type Placed } from './motion';
import { paintAreaLabels, paintAreas } from './paint/areas';
import { paintAttack } from './paint/attack';
import { paintFigures } from './paint/figures';
import { liesOver, paintOverMarks } from './paint/over-marks';
import { paintRegionLabels, paintRegions } from './paint/regions';
import { paintObjectives } from './paint/terrain/objectives';
import { liesUnder, paintTrail, paintUnderMarks } from './paint/under-marks';
import { paintRemains, remainsBox, remainsIn, type Remains } from './paint/scars';
import {
  EVERYWHERE,
  fringed,
  marksIn,
  NOWHERE,
  patchForFigures,
  patchForMarks,
  patchForCaptions,
  patchForRemains,
  patchForTrails,
  patchUnder,
  type Trail,
} from './patches';
import { BoardLayer } from './board-layer';
import { deduplicate } from './deduplicate';
import { GroundLayers } from './ground-layers';
import { labelledMarkers, markerBox, paintFog, paintLastSeen, paintLastSeenLabels } from './paint/fog';
import { TerrainCache } from './terrain-cache';
import type { PlacedCaption } from './where/captions';
import { Lettering } from './where/lettering';
import { paintCaptions, paintGrid } from './where/paint';

// Otherwise each change to a layer asks for a frame of its own, and draws it a second time.
Konva.autoDrawEnabled = false;

const NO_KINDS: PlacedCaption[] = [];

export interface Showing {
  scene: Scene;
  marks: readonly Mark[];
  action: ActionShown | null;
  /** The action is an attack that has just been rolled. */
  struck: boolean;
  viewport: Viewport;
  /** The pixels that the page lays something over. */
  covered: readonly Box[];
  pixelRatio: number;
  editing: boolean;
  animate: boolean;
  /** When this changes, whatever is under way ends at once. */
  skips: number;
}

const knownBoxes = new WeakMap<Figure[], { viewport: Viewport; boxes: Box[] }>();

function figureBoxes({ scene: { figures }, viewport }: Showing): Box[] {
  let known = knownBoxes.get(figures);
  if (known?.viewport !== viewport) {
    const standing = figures.filter(({ status }) => status === 'on-table');
    known = { viewport, boxes: standing.map((figure) => signedBox(viewport, figure)) };
    knownBoxes.set(figures, known);
  }
  return known.boxes;
}

const spaceAround = (showing: Showing, others: readonly Box[] = []): LabelSpace =>
  new LabelSpace(showing.viewport.view, [...figureBoxes(showing), ...others]);

const PLANNING: readonly Mark['kind'][] = ['area', 'ghost', 'path', 'line', 'sight'];

const isComing = (mark: Mark): boolean => mark.kind === 'area' && mark.coming === true;

/** Whether it matters just where the terrain begins: in the editor, and while something is moved, measured or aimed. */
const needsOutlines = ({ editing, marks, action }: Showing): boolean =>
  editing ||
  marks.some((mark) => PLANNING.includes(mark.kind) && !isComing(mark)) ||
  (action?.kind === 'attack' && action.damage === null);

/** The latest move's trail, unless something has moved its figure since. */
function trailsOf({ scene, action }: Showing): Trail[] {
  if (action?.kind !== 'move') return [];
  return scene.figures
    .filter(({ id, at, status }) => id === action.figure && (status === 'exited' || samePose(at, action.path.at(-1))))
    .map((figure) => ({ figure, path: action.path }));
}

/**
 * The ground and the figures are each kept on a layer, and put together with the marks on a third. Only that one is in
 * the page, since with no graphics card every canvas there is blended for every frame. Nothing is drawn unless it has changed.
 */
export class BoardStage {
  readonly #stage: Stage;
  readonly #ground = new GroundLayers();
  readonly #layers = { figures: new BoardLayer(), shown: new BoardLayer() };
  readonly #terrain = new TerrainCache(() => this.#requestFrame());
  readonly #motion = new Motion();
  readonly #lettering = new Lettering();
  readonly #deduplicated = {
    table: deduplicate<Table>(signatureOf),
    figures: deduplicate<Figure[]>(),
    zones: deduplicate<Scene['zones']>(),
    exits: deduplicate<Scene['exits']>(),
    holders: deduplicate<Scene['holders']>(),
    areas: deduplicate<Scene['areas']>(),
    fog: deduplicate<Scene['fog']>(),
    markers: deduplicate<Fog['markers']>(),
    cover: deduplicate<Scene['cover']>(),
    action: deduplicate<ActionShown | null>(),
    viewport: deduplicate<Viewport>(),
    under: deduplicate<Mark[]>(),
    over: deduplicate<Mark[]>(),
    remains: deduplicate<Remains[]>(),
  };
  #showing: Showing | null = null;
  /** What is on the layer that is shown. `spans` holds all that lies over the figures. */
  #drawn = { trails: [] as Trail[], under: [] as Mark[], remains: [] as Remains[], spans: [EVERYWHERE] };
  /** What the figures' layer was painted from. */
  #resting = { all: [] as Figure[], away: '', figures: [] as Figure[], names: [] as PlacedCaption[] };
  /** Where the regions and the markers have their labels. */
  #labels: Box[] = [];
  /** What the lettering was last placed round. */
  #lettered: unknown[] = [];
  /** The next step of an animation. */
  #frame: number | null = null;
  #artLoaded = 0;

  constructor(container: HTMLDivElement) {
    this.#stage = new Konva.Stage({ container, width: 0, height: 0, listening: false });
    this.#stage.add(this.#layers.shown.konva);
    document.fonts.addEventListener('loadingdone', this.#onArtLoaded);
    imageLoads.addEventListener('load', this.#onArtLoaded);
  }

  show(next: Showing): void {
    const { table, figures, zones, exits, holders, areas, fog, cover, action, viewport } = this.#deduplicated;
    const scene = {
      ...next.scene,
      table: table(next.scene.table),
      figures: figures(next.scene.figures),
      zones: zones(next.scene.zones),
      exits: exits(next.scene.exits),
      holders: holders(next.scene.holders ?? []),
      areas: areas(next.scene.areas ?? []),
      fog: next.scene.fog && fog(next.scene.fog),
      cover: next.scene.cover && cover(next.scene.cover),
    };
    const before = this.#showing;
    const showing = { ...next, scene, action: action(next.action), viewport: viewport(next.viewport) };
    this.#showing = showing;

    if (!next.animate || before?.scene.table !== scene.table || before.skips !== next.skips)
      this.#motion.jump(scene.figures, showing.action);
    else if (before.scene.figures !== scene.figures || before.action !== showing.action) {
      this.#motion.play(scene.figures, showing.action, performance.now(), next.struck);
    }
    this.#requestFrame();
  }

  destroy(): void {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    cancelBeforePaint(this.#redraw);
    document.fonts.removeEventListener('loadingdone', this.#onArtLoaded);
    imageLoads.removeEventListener('load', this.#onArtLoaded);
    this.#terrain.destroy();
    this.#ground.destroy();
    for (const layer of Object.values(this.#layers)) layer.konva.destroy();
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
    const { view } = showing.viewport;
    if (view.width === 0 || view.height === 0) return;
    this.#resize(showing);
    const { still, moving, attack } = this.#motion.at(performance.now());
    const markers = this.#deduplicated.markers(labelledMarkers(showing.viewport, showing.scene));
    this.#placeLettering(showing, markers);
    const beneath = boxOver([this.#drawGround(showing), this.#drawFigures(showing, markers, still, moving)]);
    this.#drawShown(showing, moving, attack, beneath);
    if (moving.length > 0 || attack < 1) this.#frame = requestAnimationFrame(this.#redraw);
  }

  #resize({ viewport: { view }, pixelRatio }: Showing): void {
    this.#stage.size(view);
    for (const layer of Object.values(this.#layers)) layer.resize(view, pixelRatio);
  }

  #placeLettering(showing: Showing, markers: Fog['markers']): void {
    const { scene, viewport, covered } = showing;
    const inputs = [viewport, scene.table, scene.figures, markers, covered, this.#artLoaded];
    if (inputs.every((input, index) => input === this.#lettered[index])) return;
    this.#lettered = inputs;
    const obstacles = [...figureBoxes(showing), ...markers.map((marker) => markerBox(viewport, marker)), ...covered];
    this.#lettering.place(viewport, scene.table, this.#artLoaded, obstacles);
  }

  /** Gives the patch that it has changed, as `#drawFigures` does. */
  #drawGround(showing: Showing): Box {
    const { scene, marks, viewport, pixelRatio } = showing;
    const { camera, view } = viewport;
    // A backdrop covers the ground, which would be painted for nothing.
    const hasGround = scene.backdrop === undefined;
    const pictures = hasGround ? this.#terrain.update(scene.table, { camera, view, pixelRatio }) : [];
    // For the tests and benchmarks, which wait for it.
    const state = !hasGround || this.#terrain.isFinished ? 'finished' : pictures.length > 0 ? 'coarse' : 'flat';
    if (this.#stage.container().dataset.ground !== state) this.#stage.container().dataset.ground = state;
    const isShown = needsOutlines(showing);
    const areas = marks.flatMap((mark) => (mark.kind === 'area' && !(isShown && mark.coming) ? [mark.region] : []));
    const backdrop = scene.backdrop === undefined ? null : imageAt(scene.backdrop);
    const fonts = (viewport.references === true || scene.fog !== undefined) && this.#artLoaded;
    const inputs = [
      fonts,
      backdrop,
      scene.table,
      scene.zones,
      scene.exits,
      scene.holders,
      scene.areas,
      scene.fog,
      scene.cover,
      ...pictures,
    ];
    const repainted = this.#ground.rest(viewport, pixelRatio, inputs, (ctx) => {
      paintCovered(ctx, viewport, scene, () => this.#terrain.paint(ctx, viewport, scene.table, pictures));
      if (backdrop) paintBackdrop(ctx, viewport.camera, scene.table, backdrop);
      if (scene.fog?.eyes) paintFog(ctx, viewport, scene.table, scene.fog.eyes);
      paintRegions(ctx, viewport, scene);
      paintObjectives(ctx, viewport, scene);
      paintAreas(ctx, viewport, scene);
      if (scene.fog) paintLastSeen(ctx, viewport, scene.fog.markers);
      if (viewport.references) paintGrid(ctx, viewport, scene.table);
    });
    // A piece's kind matters to a move. Once an attack is declared it only hides the art.
    const isAimed = showing.action?.kind === 'attack' && showing.action.damage === null;
    const plan = { table: scene.table, areas, kinds: isAimed ? NO_KINDS : this.#lettering.kinds, isShown };
    return boxOver([repainted, this.#ground.plan(viewport, pixelRatio, plan)]);
  }

  /** Figures on the move are painted with the marks, so that the rest are not redrawn for each frame. */
  #drawFigures(showing: Showing, markers: Fog['markers'], still: Placed[], moving: Placed[]): Box {
    const { scene, viewport, pixelRatio } = showing;
    const away = moving.map(({ figure }) => figure.id);
    const { figures: layer } = this.#layers;
    const last = this.#resting;
    const { names } = this.#lettering;
    // A region's label keeps clear of the figures, so any of them may move it.
    const isLabelled = [scene.zones, scene.exits, scene.areas ?? [], markers].some(({ length }) => length > 0);
    const isStale = layer.takeInputs([
      isLabelled && showing.covered,
      markers,
      viewport,
      pixelRatio,
      this.#artLoaded,
      scene.table,
      scene.zones,
      scene.exits,
      scene.areas,
    ]);
    if (!isStale && scene.figures === last.all && away.join() === last.away && names === last.names) return NOWHERE;

    const figures = scene.figures.filter(({ id }) => !away.includes(id));
    this.#resting = { all: scene.figures, away: away.join(), figures, names };
    const recaptioned = patchForCaptions(last.names, names, viewport);
    const patch =
      isStale || isLabelled ? EVERYWHERE : boxOver([recaptioned, patchForFigures(last.figures, figures, viewport)]);
    layer.repaint(patch, (ctx) => {
      const space = spaceAround(showing);
      paintCaptions(ctx, viewport, names);
      for (const box of [...showing.covered, ...names.map((name) => name.box)]) space.reserve(box);
      const taken = space.reserved.length;
      paintRegionLabels(ctx, viewport, scene, space);
      paintAreaLabels(ctx, viewport, scene, space);
      paintLastSeenLabels(ctx, viewport, markers, space);
      this.#labels = space.reserved.slice(taken);
      paintFigures(
        ctx,
        viewport,
        still.filter((placed) => boxesMeet(patch, patchUnder(placed, viewport))),
      );
    });
    return patch;
  }

  /** A step of a drag or an animation repaints only where the last one was drawn, and what has changed beneath. */
  #drawShown(showing: Showing, moving: Placed[], attack: number, beneath: Box): void {
    const { scene, action, viewport } = showing;
    const { figures, shown } = this.#layers;
    // The lines of an attack that is over would be taken for those of the order that is being planned.
    const isPast = action?.kind === 'attack' && action.damage !== null && attack >= 1 && needsOutlines(showing);
    const parties = isPast ? null : partiesTo(action, scene.figures);
    const under = this.#deduplicated.under([
      ...(parties ? attackMarks(parties, attack < 1) : []),
      ...showing.marks.filter(liesUnder),
    ]);
    const over = this.#deduplicated.over(showing.marks.filter(liesOver));
    const remains = this.#deduplicated.remains(remainsIn(scene));
    const last = this.#drawn;
    // Movers are new in every frame, and the frame after the last of them has to wipe it.
    const isStale = shown.takeInputs([scene.figures, action, attack, showing.covered, under, over, remains, ...moving]);
    if (!isStale && beneath.left > beneath.right) return;

    const movers = moving.map((placed) => patchUnder(placed, viewport));
    const trails = trailsOf(showing);
    const changed = [patchForTrails(last.trails, trails, viewport), patchForMarks(last.under, under, scene, viewport)];
    const scarred = patchForRemains(last.remains, remains, viewport);
    const patch = fringed([beneath, scarred, ...changed, ...movers, ...last.spans], viewport);
    shown.repaint(patch, (ctx) => {
      this.#ground.copyTo(ctx);
      paintRemains(
        ctx,
        viewport,
        scene.table,
        remains.filter((each) => boxesMeet(patch, remainsBox(viewport, each))),
      );
      for (const { figure, path } of trails) paintTrail(ctx, viewport, figure, path);
      paintUnderMarks(ctx, viewport, scene, moving.length > 0 ? under : marksIn(patch, under, scene, viewport), moving);
      figures.copyTo(ctx);
    });
    shown.add((ctx) => {
      const space = spaceAround(showing, [
        ...showing.covered,
        ...this.#labels,
        ...this.#lettering.names.map(({ box }) => box),
      ]);
      paintFigures(ctx, viewport, moving);
      const shots = parties ? [paintAttack(ctx, viewport, parties, attack, space)] : [];
      const spans = [...movers, ...shots, paintOverMarks(ctx, viewport, scene.table, over, space)];
      this.#drawn = { trails, under, remains, spans };
    });
  }
}
