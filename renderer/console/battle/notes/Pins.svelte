<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Pin } from '#shared/battle/model';
  import type { Point } from '#shared/geometry/points';
  import { under } from '../../shell/anchor';
  import type { Toolbox } from '../tools/toolbox.svelte';

  let { pins, tools, toPixel }: { pins: readonly Pin[]; tools: Toolbox; toPixel: (at: Point) => Point } = $props();

  const writing = $derived(tools.name === 'note');
</script>

{#each pins as pin (pin.id)}
  {const [x, y] = $derived(toPixel(pin.at))}
  <div class={['pin', { writing, lifted: writing && pin.id === tools.carried?.id }]} style:translate="{x}px {y}px">
    <button
      class="secret secret-text"
      data-testid="pin"
      aria-label={pin.text ? `Secret note: ${pin.text}` : 'Secret marker'}
      onclick={(event) => tools.open({ pin, anchor: under(event) })}
      oncontextmenu={(event) => (event.preventDefault(), tools.open({ pin, anchor: under(event) }))}
    >
      <EyeOff />
    </button>
    {#if pin.text}<span class="secret small one-line" dir="auto">{pin.text}</span>{/if}
  </div>
{/each}

<style>
  .pin {
    position: absolute;
    top: -12px;
    left: -12px;
    display: flex;
    align-items: center;
    gap: 3px;
    pointer-events: none;
  }
  button {
    display: grid;
    width: 24px;
    height: 24px;
    flex: none;
    place-items: center;
    border-width: 1.5px;
    border-radius: 50%;
    pointer-events: auto;
  }
  .lifted button {
    outline: 3px solid var(--go);
    outline-offset: 2px;
  }
  /* Short, so that it covers little of the table until it is pointed at. */
  span {
    max-width: 9em;
    padding: 0.1em 0.45em;
    border-radius: var(--radius-chip);
  }
  .pin:is(:hover, :focus-within) {
    z-index: 1;
  }
  .pin:is(:hover, :focus-within, .writing) span {
    max-width: 22em;
  }
</style>
