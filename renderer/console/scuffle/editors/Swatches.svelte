<script lang="ts">
  let {
    label,
    colours,
    chosen,
    onpick,
  }: { label: string; colours: readonly string[]; chosen: string | null; onpick: (colour: string) => void } = $props();
</script>

<div class="row-of" role="group" aria-label={label}>
  <span class="small muted">{label}</span>
  {#each colours as colour, index (colour)}
    <button
      style:background={colour}
      aria-label="{label} {index + 1}"
      aria-pressed={colour === chosen}
      onclick={() => onpick(colour)}
    ></button>
  {/each}
</div>

<style>
  div {
    gap: 5px;
  }
  span {
    width: 3.4em;
  }
  button {
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--edge);
  }
  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--text);
  }
</style>
