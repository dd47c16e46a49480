<script lang="ts">
  import { enemyOf, type Side } from '#shared/battle/terms';
  import type { Figure } from '#shared/battle/views';
  import { factions } from '../../../ui/factions.svelte';
  import FigureRow from '../../../ui/FigureRow.svelte';
  import ProgressBadge from '../../../ui/ProgressBadge.svelte';
  import type { SidePlay } from '../side-play.svelte';

  let { play, onpick }: { play: SidePlay; onpick: (figure: Figure) => void } = $props();

  const { own, shown } = $derived(play.view);
  const { figures, fog } = $derived(shown.scene);

  function rowsOf(side: Side): { figure: Figure; turn?: number }[] {
    const rows = [...figures.map((figure) => ({ figure })), ...(fog?.markers ?? [])];
    return rows.filter(({ figure }) => figure.side === side);
  }

  function partOf({ id }: Figure): string | undefined {
    const { draft } = play;
    if (draft.is !== 'attack') return undefined;
    if (id === draft.primary || id === draft.target) return id === draft.primary ? 'Primary' : 'Target';
    return draft.support.includes(id) ? 'Support' : undefined;
  }
</script>

<div class="forces">
  {#each [own, enemyOf(own)] as side (side)}
    {const { progress } = $derived(shown.sides[side])}
    <div data-testid="force-{side}">
      <div class="row-of heading">
        <h2 class="display one-line grow" style:color="var(--{side}-text)"><bdi>{factions[side].name}</bdi></h2>
        {#if shown.turn > 0}<ProgressBadge {progress} />{/if}
      </div>
      {#each rowsOf(side) as { figure, turn } (figure.id)}
        {const part = $derived(partOf(figure))}
        {const text = $derived(part ?? (turn === undefined ? undefined : `Seen turn ${turn}`))}
        {const isHeld = $derived('unit' in play.draft && play.draft.unit === figure.id)}
        <button onclick={() => onpick(figure)}>
          <FigureRow
            {figure}
            tag={text ? { text, tone: part ? 'go' : 'plain' } : undefined}
            highlight={part || isHeld ? 'go' : null}
          />
        </button>
      {:else}
        <p class="muted heading">{fog && side !== own ? 'You have seen none of its units.' : 'No units yet.'}</p>
      {/each}
    </div>
  {/each}
</div>

<style>
  .forces {
    --row-height: 3em;
    display: grid;
    gap: var(--space-3) var(--space-4);
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18em), 1fr));
  }
  .heading {
    padding-inline: 0.55em;
  }
  button {
    display: block;
    width: 100%;
  }
</style>
