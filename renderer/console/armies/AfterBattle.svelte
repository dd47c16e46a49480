<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { privacy } from '../secrets/privacy.svelte';
  import CarryActions from './CarryActions.svelte';
  import Review from './Review.svelte';
  import { StandingArmies } from './standing-armies.svelte';

  interface Props {
    /** The finished battle. Each new view of it may have changed how it ends. */
    battle: { id: string };
    /** The battle's carry-over has been reviewed or taken back, so any notice that it had lapsed is out of date. */
    onsettled: () => void;
    /** The way out, told whether a review comes first. */
    children: Snippet<[boolean]>;
  }

  let { battle, onsettled, children }: Props = $props();

  let armies = $state.raw<StandingArmies>();

  const item = $derived(armies?.view.carryOvers.find(({ game }) => game === battle.id));

  function onchange(): void {
    if (item?.status !== 'changed') onsettled();
  }

  $effect(() => {
    void battle;
    // A view for another viewer is of the same ending, and a review that is open keeps its edits.
    if (untrack(() => armies && privacy.switching)) return;
    void StandingArmies.open().then((opened) => (armies = Object.assign(opened, { onchange })));
  });
</script>

{#if armies && item}
  <div class="stack" data-testid="carry-over"><CarryActions {armies} {item} main /></div>
  {#if armies.reviewing}<Review {armies} game={armies.reviewing} />{/if}
{/if}
{@render children(item?.status === 'waiting' || item?.status === 'changed')}
