<script lang="ts">
  import type { OpponentShown } from '#shared/scuffle/views';
  import Stars from '../../ui/scuffle/Stars.svelte';
  import { shortlist } from './shortlist';

  /** With no `stars`, a member's number says only whether it stands. */
  let { members, places, stars }: { members: readonly OpponentShown[]; places: number; stars: number } = $props();

  const { shown, more } = $derived(shortlist(members, places, ({ faced, out }) => (faced ? 2 : out ? 0 : 1)));
</script>

<ol>
  {#each shown as { group, faced, out, figures }, index (index)}
    <li class={{ faced, out }} aria-current={faced} data-member={group?.number}>
      <b>{group?.number}</b>
      {#if figures && stars > 0}
        <span><Stars gumption={figures.gumption} max={figures.max} most={stars} /></span>
      {/if}
    </li>
  {/each}
  {#if more > 0}<li>+{more}</li>{/if}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.35rem;
    justify-content: inherit;
    font: 0.875rem / 1.15 var(--font-display);
  }
  li {
    display: flex;
    gap: 0.1rem;
    align-items: center;
  }
  b {
    min-width: 1.2em;
    padding: 0 0.15em;
    border-radius: 0.6em;
    background: var(--ink);
    color: #fff;
    font-weight: 400;
    text-align: center;
  }
  span {
    display: flex;
    font-size: 0.77rem;
  }
  .faced b {
    background: var(--gumption);
    box-shadow: 0 0 0 0.1rem var(--ink);
    color: var(--ink);
  }
  .out b {
    background: linear-gradient(135deg, transparent 46%, var(--suit-red) 0 56%, transparent 0);
    box-shadow: inset 0 0 0 0.06rem var(--ink);
    color: var(--ink);
  }
</style>
