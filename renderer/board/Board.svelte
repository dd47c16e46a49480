<script lang="ts">
  import type { Snippet } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { ActionShown, Scene } from '#shared/battle/views';
  import type { Box, Point } from '#shared/geometry/points';
  import type { Ink } from '#shared/overlay';
  import { shownFigure, shownLength, shownUnit } from '#shared/shown-lengths';
  import InkLayer from '../ui/InkLayer.svelte';
  import { Measured } from '../ui/measured.svelte';
  import { motion } from '../ui/motion.svelte';
  import { withAims } from './action-marks';
  import { BoardStage } from './board-stage';
  import {
    fitted,
    fromView,
    including,
    panned,
    reframed,
    toView,
    visibleBox,
    zoomed,
    type Camera,
    type Frame,
  } from './camera';
  import { figureAt } from './figure-layout';
  import { watchGestures } from './gestures';
  import type { BoardPointer, Mark } from './marks';
  import { withSigns } from './sign-layout';
  import { delayedScene } from './delayed-scene.svelte';

  interface Props {
    /** The scene, the marks and the action are replaced, never changed in place. */
    scene: Scene;
    marks?: readonly Mark[];
    action?: ActionShown | null;
    /** Only what is on the table is drawn. */
    ink?: readonly Ink[];
    /** The size in pixels of badges and tokens, which labels and lines follow. 0 leaves them out. */
    badge?: number;
    /** Returns true to take a press; any other pans when it is dragged. Without it the board is only a picture. */
    onpointer?: (pointer: BoardPointer) => boolean | undefined;
    cursor?: string;
    /** False puts figures in their places at once, as when one follows the pointer. */
    glide?: boolean;
    /** Where the camera is until the user moves it. */
    aim?: (frame: Frame) => Camera;
    /** Draws only the edges of bases, for real miniatures to stand on. */
    outlines?: boolean;
    /** Adds grid references, a scale bar and the names of terrain. */
    references?: boolean;
    /** The pixels that the page lays something over, which the board's own words keep clear of. */
    covered?: readonly Box[];
    /** Keeps the terrain's outlines up. Otherwise they come while a unit is moved or aimed. */
    editing?: boolean;
    /** Called with the part of the table that the user has zoomed or panned to; null for all of it. */
    onlook?: (box: Box | null) => void;
    /** HTML laid over the board. It gets a function from table points to pixels. */
    over?: Snippet<[toPixel: (at: Point) => Point]>;
  }

  let {
    scene: latest,
    marks = [],
    action = null,
    ink = [],
    badge = 18,
    onpointer,
    cursor,
    glide = true,
    aim = fitted,
    outlines = false,
    references = false,
    covered = [],
    editing = false,
    onlook,
    over,
  }: Props = $props();

  /** The offset from window to board pixels. Kept only during a press that began on the board. */
  let pressOrigin: Point | null = null;
  let host: HTMLDivElement;
  const measured = new Measured();
  const { width, height } = $derived(measured);
  let panning = $state(false);
  /** Where the user has put the camera, and in what frame. */
  let chosen = $state.raw<{ camera: Camera; frame: Frame } | null>(null);

  const animate = $derived(glide && !motion.reduced);
  const delayed = delayedScene(() => ({ scene: latest, action, animate }));
  const { scene } = $derived(delayed);
  const frame: Frame = $derived({ view: { width, height }, table: scene.table });
  const camera = $derived(chosen ? reframed(chosen.camera, chosen.frame, frame) : aim(frame));
  const viewport = $derived({
    camera,
    view: frame.view,
    badge,
    outlines,
    references,
    unit: shownUnit(),
    factions: scene.factions,
  });
  const signed = $derived(withSigns(viewport, scene.table, scene.figures));
  const figures = $derived(withAims(signed, action));
  const interactive = $derived(onpointer !== undefined);

  $effect(() => onlook?.(chosen && visibleBox(camera, frame.view)));

  function pixelAt(clientX: number, clientY: number): Point {
    const { left, top } = host.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function zoomAbout(factor: number, pixel: Point): void {
    chosen = { camera: zoomed(camera, frame, factor, pixel), frame };
  }

  export function zoomBy(factor: number): void {
    zoomAbout(factor, [width / 2, height / 2]);
  }

  export function fit(): void {
    chosen = null;
  }

  /** Moves the camera no more than it takes to show a part of the table. */
  export function bringIntoView(box: Box): void {
    const moved = including(camera, frame, box);
    if (moved !== camera) chosen = { camera: moved, frame };
  }

  export function toTable(clientX: number, clientY: number): Point {
    return fromView(camera, pixelAt(clientX, clientY));
  }

  function report(type: BoardPointer['type'], { clientX, clientY, shiftKey, buttons }: MouseEvent): boolean {
    // Asking where the board is forces a layout, and it does not move during a press.
    const origin = (type === 'move' && pressOrigin) || pixelAt(0, 0);
    if (type !== 'move' && type !== 'menu') pressOrigin = type === 'down' ? origin : null;
    const pixel: Point = [clientX + origin[0], clientY + origin[1]];
    const inside = pixel[0] >= 0 && pixel[0] < width && pixel[1] >= 0 && pixel[1] < height;
    // Hit testing is skipped during a drag.
    const carrying = type === 'move' && buttons !== 0 && cursor === 'grabbing';
    const figure = inside && !carrying ? figureAt(viewport, figures, pixel) : null;
    const at = fromView(camera, pixel);
    return onpointer?.({ type, at, figure, scale: camera.scale, clientX, clientY, shiftKey }) === true;
  }

  function listen(element: HTMLElement): () => void {
    return watchGestures(element, {
      report,
      pan: (by) => (chosen = { camera: panned(camera, frame, by), frame }),
      zoom: (factor, about) => zoomAbout(factor, pixelAt(...about)),
      setPanning: (now) => (panning = now),
    });
  }

  function draw(container: HTMLDivElement): () => void {
    const stage = new BoardStage(container);
    $effect(() => {
      const pixelRatio = devicePixelRatio.current ?? 1;
      stage.show({
        scene: { ...scene, figures },
        marks: [...marks, ...delayed.marks],
        action,
        struck: delayed.wait === 'attack',
        viewport,
        covered,
        pixelRatio,
        editing,
        animate,
        skips: motion.skips,
      });
    });
    return () => stage.destroy();
  }
</script>

<div
  class="board"
  role="img"
  aria-label="The battlefield, {shownFigure(scene.table.width, 2)} by {shownLength(scene.table.height, 2)}"
  data-board
  data-origin-x={camera.x}
  data-origin-y={camera.y}
  data-scale={camera.scale}
  style:cursor={panning ? 'grabbing' : cursor}
  bind:this={host}
  {@attach measured.watch}
  {@attach interactive && listen}
>
  <div class="stage" {@attach draw}></div>
  <InkLayer ink={ink.filter(({ on }) => on === 'table')} toPixel={(at) => toView(camera, at)} size={badge / 5} />
</div>
{#if over}<div class="over">{@render over((at) => toView(camera, at))}</div>{/if}

<style>
  .board {
    position: relative;
    width: 100%;
    height: 100%;
    contain: strict;
    touch-action: none;
    user-select: none;
  }
  .over {
    position: absolute;
    inset: 0;
    overflow: clip;
    pointer-events: none;
  }
  .stage {
    position: absolute;
    inset: 0;
    /* Konva would track the pointer too, for nothing. */
    pointer-events: none;
    /* Given a flat `--board-ground`, this layer spares the compositor drawing the page behind it for every frame. */
    background: var(--board-ground, none);
    will-change: transform;
  }
</style>
