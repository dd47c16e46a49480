<script lang="ts">
  import Palette from '@lucide/svelte/icons/palette';
  import Plus from '@lucide/svelte/icons/plus';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { SIDE_NAMES, type Side } from '#shared/battle/terms';
  import { count } from '#shared/words';
  import SideBadge from '../../ui/SideBadge.svelte';
  import IdentityEditor from '../editing/IdentityEditor.svelte';
  import { under, type Anchor } from '../shell/anchor';
  import InlineText from '../shell/InlineText.svelte';
  import Recruit from './Recruit.svelte';
  import Repairs from './Repairs.svelte';
  import type { StandingArmies } from './standing-armies.svelte';
  import UnitCard from './UnitCard.svelte';

  let { armies, side }: { armies: StandingArmies; side: Side } = $props();

  let recruiting = $state.raw<Anchor | null>(null);
  let dressing = $state.raw<Anchor | null>(null);
  let repairing = $state.raw<Anchor | null>(null);

  const identity = $derived(armies.view.identities[side]);
  const units = $derived(armies.view.units.filter((unit) => unit.side === side));
  const serving = $derived(units.filter(({ dismissed }) => !dismissed));
  const dismissed = $derived(units.filter((unit) => unit.dismissed));
  const lost = $derived(serving.filter((unit) => unit.lost).length);
  const damaged = $derived(serving.filter((unit) => !unit.lost && unit.damage > 0).length);
  const strength = $derived(
    [count(serving.length, 'unit'), damaged > 0 && `${damaged} damaged`, lost > 0 && `${lost} lost`].filter(Boolean),
  );
</script>

<section class="stack" data-testid="army-{side}">
  <header class="row-of {side}-text">
    <SideBadge {side} />
    <span class="grow name">
      <InlineText
        label="Name of {SIDE_NAMES[side]}’s army"
        placeholder="{SIDE_NAMES[side]}’s army"
        value={identity.name ?? ''}
        onchange={(name) => armies.change({ do: 'name-army', side, ...identity, name, plural: undefined })}
      />
    </span>
    <button
      class="button quiet square"
      aria-label="Emblem and colour"
      title="Emblem and colour"
      onclick={(event) => (dressing = under(event))}
    >
      <Palette />
    </button>
  </header>
  <div class="row-of">
    <p class="grow muted">{strength.join(' · ')}</p>
    {#if armies.view.carriesDamage}
      <button class="button" disabled={damaged === 0} onclick={(event) => (repairing = under(event))}>
        <Wrench />Repairs
      </button>
    {/if}
    <button class="button" onclick={(event) => (recruiting = under(event))}><Plus />Recruit</button>
  </div>
  <div class="stack scrolls grow">
    <ul class="stack">
      {#each serving as unit (unit.id)}
        <UnitCard {armies} {unit} />
      {:else}
        <li class="empty muted">Nobody yet. Recruit a unit from the roster and give it a name.</li>
      {/each}
    </ul>
    {#if dismissed.length > 0}
      <details>
        <summary class="caption">Dismissed ({dismissed.length})</summary>
        <ul class="stack">
          {#each dismissed as unit (unit.id)}<UnitCard {armies} {unit} />{/each}
        </ul>
      </details>
    {/if}
  </div>
</section>
{#if dressing}<IdentityEditor
    {side}
    {identity}
    at={dressing}
    onchange={(changed) => armies.change({ do: 'name-army', side, ...changed })}
    onclose={() => (dressing = null)}
  />{/if}
{#if recruiting}<Recruit {armies} {side} at={recruiting} onclose={() => (recruiting = null)} />{/if}
{#if repairing}<Repairs {armies} {side} at={repairing} onclose={() => (repairing = null)} />{/if}

<style>
  .name {
    font: calc(var(--size-title) * 1.25) / 1.15 var(--font-display);
  }
  .empty {
    padding: var(--space-5);
    border: 1px dashed var(--edge);
    border-radius: var(--radius-card);
    text-align: center;
  }
  summary {
    padding-block: var(--space-2);
    cursor: pointer;
  }
</style>
