<script lang="ts" generics="Look extends Portrait">
  import type { Portrait } from '#shared/scuffle/model';
  import Avatar from '../Avatar.svelte';

  interface Props {
    choices: readonly { name: string; portrait: Look; chosen: boolean }[];
    /** It keeps this height with fewer choices, so that nothing beneath it moves. */
    rows: number;
    onpick: (portrait: Look) => unknown;
  }

  let { choices, rows, onpick }: Props = $props();
</script>

<div role="group" aria-label="Looks" style:--rows={rows}>
  {#each choices as { name, portrait, chosen } (name)}
    <button aria-label={name} aria-pressed={chosen} onclick={() => onpick(portrait)}><Avatar {portrait} /></button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template: repeat(var(--rows), 1fr) / repeat(6, 1fr);
    gap: 6px;
  }
  button {
    border-radius: 18%;
  }
  button:hover {
    filter: brightness(1.15);
  }
  [aria-pressed='true']:not(:focus-visible) {
    box-shadow: 0 0 0 3px var(--go);
  }
</style>
