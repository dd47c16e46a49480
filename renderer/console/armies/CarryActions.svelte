<script lang="ts">
  import type { CarryItem, CarryStatus } from '#shared/armies/views';
  import { count, list } from '#shared/words';
  import type { StandingArmies } from './standing-armies.svelte';

  interface Props {
    armies: StandingArmies;
    item: CarryItem;
    /** Whether the review is the screen's next step. */
    main?: boolean;
  }

  let { armies, item, main = false }: Props = $props();

  let warning = $state(false);

  const { game, status, units, builtOn } = $derived(item);
  const lapsed = $derived(status === 'changed' || status === 'reopened');
  const words: Record<CarryStatus, string> = $derived({
    waiting: `${count(units, 'standing unit')} fought.`,
    carried: units === 0 ? 'Nothing carried over.' : `Carried over for ${count(units, 'unit')}.`,
    changed: 'Not counted: its ending has changed since it was carried over.',
    reopened: 'Not counted: the battle is back in play.',
    uncounted: 'Started from another game, so it carries nothing and is not in the standings.',
  });
  const later = $derived(
    builtOn.length > 3 ? count(builtOn.length, 'later battle') : list(builtOn.map((title) => `“${title}”`)),
  );

  const review = () => (armies.reviewing = game);
  const countIt = (counted: boolean) => armies.change({ do: 'count-fork', game, counted });

  function takeBack(): void {
    warning = false;
    void armies.change({ do: 'take-back', game });
  }
</script>

{#if warning}
  <div class="warning stack" role="alert">
    <p>
      <b class="refuse-text">{later} built on this.</b>
      What was played stays as it is, but the units no longer have this battle’s damage, losses and kills.
    </p>
    <div class="row-of">
      <button class="button grow" onclick={takeBack}>Take it back anyway</button>
      <button class="button quiet" onclick={() => (warning = false)}>Keep it</button>
    </div>
  </div>
{:else}
  <div class="row-of">
    <p class={['grow small', lapsed ? 'refuse-text' : 'muted']}>{words[status]}</p>
    {#if status === 'uncounted'}
      <button class="button" onclick={() => countIt(true)}>Count it</button>
    {:else if status === 'carried' || status === 'reopened'}
      <button class="button" onclick={() => (builtOn.length > 0 ? (warning = true) : takeBack())}>Take back</button>
    {:else if !main}
      <button class="button offer" onclick={review}>Review</button>
    {/if}
    {#if item.isFork && status === 'waiting'}
      <button class="button quiet" onclick={() => countIt(false)}>Don’t count</button>
    {/if}
  </div>
  {#if main && (status === 'waiting' || status === 'changed')}
    <button class="button main" onclick={review}>Review the carry-over</button>
  {/if}
{/if}

<style>
  p {
    text-align: left;
  }
</style>
