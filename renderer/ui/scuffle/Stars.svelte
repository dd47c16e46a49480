<script lang="ts">
  interface Props {
    gumption: number;
    max: number;
    onset?: (gumption: number) => void;
    /** With more stars than this, Gumption is given in figures. */
    most?: number;
  }

  let { gumption, max, onset, most = 8 }: Props = $props();

  const places = $derived(Array.from({ length: max }, (_, index) => index + 1));
</script>

{#snippet star(filled: boolean)}
  <svg class={{ filled }} viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 1.6l3.2 6.7 7.3 1-5.3 5.1 1.3 7.3-6.5-3.5-6.5 3.5 1.3-7.3L1.5 9.3l7.3-1Z" />
  </svg>
{/snippet}

<span class="stars" role={onset ? 'group' : 'img'} aria-label="Gumption {gumption} of {max}" data-testid="stars">
  {#if max > most}
    {@render star(gumption > 0)}
    <b>{gumption} / {max}</b>
    {#if onset}
      <button class="nudge" aria-label="Lose 1 Gumption" disabled={gumption === 0} onclick={() => onset(gumption - 1)}>
        −
      </button>
      <button
        class="nudge"
        aria-label="Regain 1 Gumption"
        disabled={gumption >= max}
        onclick={() => onset(gumption + 1)}
      >
        +
      </button>
    {/if}
  {:else}
    {#each places as place (place)}
      {#if onset}
        {const next = $derived(place === gumption ? place - 1 : place)}
        <button
          type="button"
          aria-label="Set Gumption to {next}"
          title="Set Gumption to {next}"
          onclick={() => onset(next)}
        >
          {@render star(place <= gumption)}
        </button>
      {:else}
        {@render star(place <= gumption)}
      {/if}
    {/each}
  {/if}
</span>

<style>
  .stars {
    display: inline-flex;
    flex: none;
    align-items: center;
    vertical-align: middle;
  }
  svg {
    width: 1.5em;
    height: 1.5em;
    fill: transparent;
    stroke: var(--star-edge, var(--edge));
    stroke-width: 1.8;
    stroke-linejoin: round;
    transition: fill var(--quick);
  }
  .filled {
    fill: var(--gumption);
    stroke: var(--ink);
  }
  b {
    margin-left: 0.2em;
    font: 1.15em / 1 var(--font-display);
    white-space: nowrap;
  }
  button {
    min-width: 0;
    height: auto;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0.3em;
    background: none;
    cursor: pointer;
  }
  .nudge {
    width: 1.35em;
    margin-left: 0.2em;
    background: var(--raised);
    font: 800 1.25em / 1.2 var(--font-text);
  }
  button:hover svg {
    scale: 1.15;
  }
  button:focus-visible {
    outline: none;
    box-shadow: var(--focus);
  }
</style>
