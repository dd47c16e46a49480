<script lang="ts">
  import { usesObjectives } from '#shared/battle/goals';
  import { stamped } from '#shared/battle/terrain/stamps';
  import type { TerrainKind } from '#shared/battle/terms';
  import { shownFigure, shownLength } from '#shared/shown-lengths';
  import { capitalise } from '#shared/words';
  import type { TerrainEditor } from '../../terrain/terrain-editor.svelte';

  let { editor }: { editor: TerrainEditor } = $props();

  const KINDS = ['crossroads', 'hill', 'town'] as const;
  const lacksObjective = $derived(
    usesObjectives(editor.owner.rules) && !editor.table.terrain.some(({ objective }) => objective),
  );

  function place(kind: TerrainKind): void {
    const piece = stamped({ id: editor.freshId, kind, at: editor.centre, size: [13, 13], even: true }, Math.random);
    editor.add({ ...piece, objective: true });
  }
</script>

{#if lacksObjective}
  <section class="card stack" data-testid="objective-advice">
    <h2 class="display">Place the objective</h2>
    <p class="muted">
      Pitched Battle has a crossroads, hill or town {shownFigure(10, 0)} to {shownLength(15, 0)} across at the centre. Add
      more terrain by agreement.
    </p>
    <div class="row-of" role="group" aria-label="Objective at the centre">
      {#each KINDS as kind (kind)}
        <button class="button offer grow" onclick={() => place(kind)}>
          {capitalise(kind)}
        </button>
      {/each}
    </div>
  </section>
{/if}
