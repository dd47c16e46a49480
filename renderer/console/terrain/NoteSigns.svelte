<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Pin } from '#shared/battle/model';
  import type { Point } from '#shared/geometry/points';

  let { pins, toPixel }: { pins: readonly Pin[]; toPixel: (at: Point) => Point } = $props();
</script>

<!-- The pointer goes through them, to the piece that has the note. -->
{#each pins as { id, at } (id)}
  {const [x, y] = $derived(toPixel(at))}
  <span class="secret secret-text" data-testid="note-sign" style:translate="{x}px {y}px"><EyeOff /></span>
{/each}

<style>
  span {
    position: absolute;
    top: -12px;
    left: -12px;
    display: grid;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    place-items: center;
  }
</style>
