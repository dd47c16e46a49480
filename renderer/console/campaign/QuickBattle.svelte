<script lang="ts">
  import { forEachSide, NO_OPTIONS } from '#shared/battle/terms';
  import Silhouette from '../../ui/Silhouette.svelte';
  import { playAlone } from '../battle/computer/play-alone';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import QuickCard from './QuickCard.svelte';

  let { played, large }: { played: number; large: boolean } = $props();

  /** Each quick battle takes the next of the tables that begin with a dice-off. */
  async function start() {
    const tables = (await ask('battle.tables', {})).filter(({ rules }) => rules.firstTurn === 'dice-off');
    const table = tables[played % tables.length]?.name ?? '';
    return ask('battle.create', { table, ready: true, title: '', players: forEachSide(() => ''), options: NO_OPTIONS });
  }
</script>

<QuickCard title="Quick battle" {large} background="linear-gradient(120deg, var(--card), #1d4668)">
  {#snippet text()}The table and both armies are ready. Dice off, draw a card and drag a unit.{/snippet}
  {#snippet actions()}
    <button class="button paper" onclick={() => app.showGame(start)}>Two players</button>
    <button class="button" onclick={() => app.showGame(() => start().then(playAlone))}>Play the computer</button>
    {#if large}<button class="button" onclick={() => (app.screen = { is: 'scenarios' })}>New battle</button>{/if}
  {/snippet}
  <span class="walker red-text"><Silhouette silhouette="walker" /></span>
  <span class="tank blue-text"><Silhouette silhouette="tank" /></span>
</QuickCard>

<style>
  .walker {
    width: 55%;
  }
  .tank {
    width: 42%;
    scale: -1 1;
  }
</style>
