<script lang="ts">
  import { clamp } from '#shared/clamp';
  import type { Point } from '#shared/geometry/points';
  import type { Size } from '../../../board/camera';
  import { ARROWS } from '../../shell/keys.svelte';

  interface Props {
    label: string;
    /** As shares of the picture, which is `room` pixels in size. */
    at: Point;
    room: Size;
    picture: ImageBitmap;
    shape: 'corner' | 'end';
    onmove: (to: Point) => void;
  }

  let { label, at, room, picture, shape, onmove }: Props = $props();

  const LOUPE = 120;
  const ZOOM = 4;

  let grip = $state.raw<{ pointer: Point; at: Point } | null>(null);
  let isNudged = $state(false);

  function moveBy(from: Point, dx: number, dy: number): void {
    onmove([clamp(from[0] + dx / room.width, 0, 1), clamp(from[1] + dy / room.height, 0, 1)]);
  }

  function take(event: PointerEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { pointer: [event.clientX, event.clientY], at };
  }

  function nudge(event: KeyboardEvent): void {
    const step = Object.entries(ARROWS).find(([key]) => key === event.key.toLowerCase())?.[1];
    if (!step) return;
    event.preventDefault();
    isNudged = true;
    const pixels = event.shiftKey ? 10 : 1 / 2;
    moveBy(at, step[0] * pixels, step[1] * pixels);
  }

  function magnify(canvas: HTMLCanvasElement): void {
    const [width, height] = [room.width * ZOOM, room.height * ZOOM];
    const ctx = canvas.getContext('2d');
    ctx?.clearRect(0, 0, LOUPE, LOUPE);
    ctx?.drawImage(picture, LOUPE / 2 - at[0] * width, LOUPE / 2 - at[1] * height, width, height);
  }
</script>

<div class="place" style:left="{at[0] * 100}%" style:top="{at[1] * 100}%">
  <button
    class={shape}
    aria-label={label}
    title="{label}: drag it, or use the arrow keys"
    onpointerdown={take}
    onpointermove={({ clientX, clientY }) =>
      grip && moveBy(grip.at, clientX - grip.pointer[0], clientY - grip.pointer[1])}
    onlostpointercapture={() => (grip = null)}
    onkeydown={nudge}
    onblur={() => (isNudged = false)}
  ></button>
  {#if grip ?? isNudged}
    <div class="loupe" style:left="{at[0] < 0.5 ? 20 : -20 - LOUPE}px" style:top="{at[1] < 0.5 ? 20 : -20 - LOUPE}px">
      <canvas width={LOUPE} height={LOUPE} {@attach magnify}></canvas>
    </div>
  {/if}
</div>

<style>
  .place,
  button,
  .loupe {
    position: absolute;
  }
  button {
    width: 24px;
    height: 24px;
    border: 3px solid var(--paper);
    border-radius: 4px;
    box-shadow:
      0 0 0 1.5px var(--ink),
      inset 0 0 0 1.5px var(--ink);
    cursor: move;
    outline-offset: 3px;
    touch-action: none;
    translate: -50% -50%;
  }
  .end {
    border-color: var(--go);
    border-radius: 50%;
  }
  .loupe {
    z-index: 1;
    overflow: hidden;
    border-radius: 50%;
    background: var(--bg);
    box-shadow:
      0 0 0 2px var(--paper),
      var(--shadow);
    pointer-events: none;
  }
  canvas {
    display: block;
  }
  .loupe::after {
    position: absolute;
    border-radius: 50%;
    background: var(--go);
    box-shadow: 0 0 0 1.5px var(--ink);
    content: '';
    inset: calc(50% - 2px);
  }
</style>
