<script lang="ts">
  import { SIDES } from '#shared/battle/terms';
  import type { Interlude } from '#shared/projector';
  import { count, sentence } from '#shared/words';
  import Board from '../../board/Board.svelte';
  import HouseMark from '../../ui/HouseMark.svelte';
  import BriefedSide from './BriefedSide.svelte';
  import Spread from './Spread.svelte';

  let { title, text, plan }: Omit<Extract<Interlude, { kind: 'briefing' }>, 'kind'> = $props();

  /** More lines than this are run together. */
  const MOST_LINES = 6;
  const MOST_EVENTS = 8;

  const shape = $derived(plan ? plan.scene.table.width / plan.scene.table.height : 1);
  const events = $derived(plan?.events ?? []);
  const rules = $derived(plan?.rules ?? []);
  const content = $derived([text, plan && { ...plan, scene: { ...plan.scene, table: null } }]);
</script>

{#snippet map(badge: number)}
  {#if plan}<Board scene={plan.scene} {badge} references />{/if}
{/snippet}

<Spread
  kicker="Briefing"
  {title}
  share={0.4}
  {shape}
  {content}
  testid="tv-briefing"
  picture={plan?.hasMap ? map : undefined}
>
  {#if text.trim()}<p class={{ lined: text.split('\n').length <= MOST_LINES }} dir="auto">{text}</p>{/if}
  {#if plan?.orders}
    <p class="orders" dir="auto"><b>For your eyes only.</b> {plan.orders}</p>
  {/if}
  {#if plan}
    <div class="sides">
      {#each SIDES as side (side)}
        <BriefedSide
          isFogged={plan.scene.fog !== undefined && plan.scene.fog.of !== side}
          {side}
          {...plan.sides[side]}
          figures={plan.scene.figures.filter((each) => each.side === side)}
        />
      {/each}
    </div>
  {/if}
  {#snippet foot()}
    {#if rules.length > 0}
      <ul aria-label="Scenario rules">
        {#each rules.slice(0, MOST_EVENTS) as { name, text }, index (index)}
          <li><b><bdi>{name}</bdi></b>. <bdi class="muted">{sentence(text)}</bdi></li>
        {/each}
        {#if rules.length > MOST_EVENTS}<li class="muted">
            And {count(rules.length - MOST_EVENTS, 'more rule')}.
          </li>{/if}
      </ul>
    {/if}
    {#if events.length > 0}
      <ul aria-label="Events">
        {#each events.slice(0, MOST_EVENTS) as { trigger, name, troop, effect }, index (index)}
          <li>
            <span class="card">{trigger}</span> <b><bdi>{name}</bdi></b>{#if troop}&nbsp;(<bdi>{troop}</bdi>){/if}:
            <bdi class="muted">{sentence(effect)}</bdi>
          </li>
        {/each}
        {#if events.length > MOST_EVENTS}<li class="muted">
            And {count(events.length - MOST_EVENTS, 'more event')}.
          </li>{/if}
      </ul>
    {/if}
    {#if plan?.turnLimit}<p>The battle ends after <b>{count(plan.turnLimit, 'turn')}</b>.</p>{/if}
    <HouseMark house={plan?.scene.house} />
  {/snippet}
</Spread>

<style>
  .lined {
    white-space: pre-line;
  }
  .orders {
    padding: 0.3em 0.55em;
    border: 0.08em dashed var(--secret);
    border-radius: 0.4em;
  }
  .orders b {
    color: var(--secret);
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
  }
  ul {
    display: grid;
    gap: 0.2em;
  }
  .card {
    padding: 0 0.35em;
    border-radius: 0.25em;
    background: var(--paper);
    color: var(--ink);
    font-weight: 800;
  }
  .muted {
    color: var(--text-2);
  }
</style>
