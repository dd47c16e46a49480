<script lang="ts">
  import { does } from '#shared/battle/factions';
  import { enemyOf } from '#shared/battle/terms';
  import { factions } from '../../../ui/factions.svelte';
  import { ownIn } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import Panel from './Panel.svelte';
  import Summary from './Summary.svelte';
  import UnitButtons from './UnitButtons.svelte';

  let { play }: { play: SidePlay } = $props();

  const { own, ready, shown, briefing } = $derived(play.view);
  const force = $derived(ownIn(play.view));
  const isReady = $derived(ready.includes(own));
  const enemy = $derived(
    `${does(factions[enemyOf(own)], 'is')} ${ready.includes(enemyOf(own)) ? '' : 'not yet '}ready.`,
  );
  const how = $derived.by(() => {
    if (force.length === 0) return 'The referee is still setting out your units.';
    if (shown.tape) return 'Set your units out on the table.';
    return `Tap a unit, then its place in your zone.${shown.scene.fog ? ' The enemy sees none of it.' : ''}`;
  });
</script>

<Panel>
  {#if isReady}
    <Summary title="You are ready" text="{enemy} The referee begins the battle." />
  {:else}
    <Summary title="Deploy your force" text="{how} {enemy}" />
  {/if}
  <UnitButtons label="Units" figures={force} onpick={(figure) => play.pick(figure)} />
  {#if briefing.orders}<Summary title="Your orders" text={briefing.orders} />{/if}
  {#snippet actions()}
    <button class={['button', isReady ? 'grow' : 'main']} onclick={() => play.give({ do: 'ready', ready: !isReady })}>
      {isReady ? 'Not ready after all' : 'I am ready'}
    </button>
  {/snippet}
</Panel>
