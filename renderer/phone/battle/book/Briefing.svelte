<script lang="ts">
  import type { SideView } from '#shared/battle/side-play';
  import { enemyOf } from '#shared/battle/terms';
  import { isolate, sentence } from '#shared/words';
  import { factions } from '../../../ui/factions.svelte';

  let { view }: { view: SideView } = $props();

  const { own, shown, briefing } = $derived(view);
  const { text, orders, sides, turnLimit, rules = [], events } = $derived(briefing);
</script>

<h2 class="display"><bdi>{shown.title}</bdi></h2>
{#if text}<p class="written">{text}</p>{/if}
{#if orders}
  <div class="card orders">
    <h3>For your eyes only</h3>
    <p class="written">{orders}</p>
  </div>
{/if}
<div class="card stack">
  <h3>To win</h3>
  {#each [own, enemyOf(own)] as side (side)}
    <p>
      <b style:color="var(--{side}-text)"><bdi>{factions[side].name}</bdi></b>
      {sides[side].goals.length > 0 ? `must ${sentence(sides[side].goals.join(', or '))}` : 'as the referee rules.'}
      {#if shown.turn > 0}<span class="muted">So far: {sentence(shown.sides[side].progress.detail)}</span>{/if}
    </p>
  {/each}
  {#if turnLimit}<p>The battle ends after turn {turnLimit}.</p>{/if}
</div>
{#if rules.length > 0}
  <div class="card stack">
    <h3>Scenario rules</h3>
    {#each rules as rule, place (place)}<p><b><bdi>{rule.name}</bdi>:</b> {sentence(rule.text)}</p>{/each}
  </div>
{/if}
{#if events.length > 0}
  <div class="card stack">
    <h3>Card events</h3>
    {#each events as { name, troop, trigger, effect }, place (place)}
      <p><b>{trigger}: <bdi>{name}</bdi></b>{troop === null ? '' : ` (${isolate(troop)})`}, {sentence(effect)}</p>
    {/each}
  </div>
{/if}

<style>
  h3 {
    color: var(--text-2);
    font-weight: 800;
  }
  .written {
    white-space: pre-line;
  }
  .orders {
    border: 1.5px dashed var(--secret);
    background: var(--secret-wash);
  }
  .orders h3 {
    color: var(--secret);
  }
</style>
