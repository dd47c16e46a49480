<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Play from '@lucide/svelte/icons/play';
  import Zap from '@lucide/svelte/icons/zap';
  import type { GameSummary } from '#shared/campaign/model';
  import SideBadge from '../../ui/SideBadge.svelte';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import { shortDate } from './dates';

  let { games }: { games: readonly GameSummary[] } = $props();
</script>

<h2 class="display">Journal</h2>
<ul class="stack" data-testid="journal">
  {#each games as { id, kind, title, playedAt, standing: { text, result, isChecks } } (id)}
    <li>
      <button class="card row-of" onclick={() => app.showGame(() => ask('game.open', { id }))}>
        <span class="kind {kind}">
          {#if kind === 'battle'}<Crosshair />{:else}<Zap />{/if}
        </span>
        <span class="grow">
          <b class="one-line">{title}</b>
          <span class="muted one-line">{shortDate(playedAt)} · {text}</span>
        </span>
        {#if result}
          <span class="result row-of {result.side}-text">
            {#if result.side}<SideBadge side={result.side} />{/if}{result.label}
          </span>
        {/if}
        <span class="row-of muted open"><Play />{result || isChecks ? 'Open' : 'Resume'}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 6px;
  }
  button {
    width: 100%;
    gap: var(--space-3);
    padding-block: 0.5em;
    text-align: left;
  }
  button:hover {
    background: var(--raised);
  }
  .kind {
    display: grid;
    width: 2.7em;
    height: 2.7em;
    flex: none;
    place-items: center;
    border-radius: var(--radius-control);
    background: #1d4668;
  }
  .scuffle {
    background: var(--toon-sky);
  }
  .one-line {
    display: block;
  }
  b {
    font-size: var(--size-lead);
  }
  .result {
    font-size: var(--size-caption);
    font-weight: 600;
  }
  .open {
    width: 6em;
    font-weight: 600;
  }
</style>
