<script lang="ts">
  // Draws and reshapes the areas of a battle under way. It stands in for the step's panel, whose keys it needs.
  import PenTool from '@lucide/svelte/icons/pen-tool';
  import { onMount } from 'svelte';
  import { areaNames } from '#shared/battle/areas';
  import type { Scenario } from '#shared/battle/model';
  import { tidyName } from '#shared/troops/text';
  import { LONGEST_NAME } from '#shared/names';
  import { freeName } from '../../rules/names';
  import { AreaTools } from '../../scenario/rules/area-tools.svelte';
  import AreaDrawing from '../../scenario/rules/AreaDrawing.svelte';
  import type { BattleGame } from '../battle-game';
  import type { Toolbox } from '../tools/toolbox.svelte';
  import AreasInPlay from './AreasInPlay.svelte';

  let { game, tools }: { game: BattleGame; tools: Toolbox } = $props();

  let typed = $state('');
  const { battle } = $derived(game.now.view);

  async function save({ areas: after = [] }: Scenario): Promise<void> {
    const before = battle.areas ?? [];
    for (const { id } of before) {
      if (!after.some((area) => area.id === id)) await game.submit({ do: 'remove-area', area: id });
    }
    for (const area of after) {
      const was = before.find(({ id }) => id === area.id);
      if (was?.outline === area.outline) continue;
      const name = (!was && tidyName(typed)) || area.name;
      if ((await game.submit({ do: 'set-area', area: { ...area, name } })) && !was) typed = '';
    }
  }

  const areas = new AreaTools({
    get value() {
      return battle;
    },
    change: save,
  });

  onMount(() => {
    areas.draw();
    tools.areas = areas;
    return () => (tools.areas = null);
  });
</script>

<div class="stack scrolls grow" data-secret data-testid="area-panel">
  <header class="row-of">
    <h2 class="display grow">Drawing areas</h2>
    <button class="button" onclick={() => tools.pick('select')}>Done</button>
  </header>
  {#if areas.drawing}
    <input
      class="field"
      aria-label="Name of the new area"
      placeholder={freeName('Area', areaNames(battle))}
      maxlength={LONGEST_NAME}
      dir="auto"
      bind:value={typed}
    />
    <AreaDrawing tools={areas} />
  {:else}
    <p class="muted">Click an area to move, reshape or delete it. A new one is secret.</p>
    <button class="button" onclick={() => areas.draw()}><PenTool />Draw another<kbd>P</kbd></button>
  {/if}
  {#if areas.editor.refusal}<p class="refuse-text" role="alert">{areas.editor.refusal}</p>{/if}
  {#if battle.areas?.length}<AreasInPlay {game} />{/if}
</div>
