<script lang="ts">
  import PenTool from '@lucide/svelte/icons/pen-tool';
  import X from '@lucide/svelte/icons/x';
  import type { Area, Scenario } from '#shared/battle/model';
  import { tidyName } from '#shared/troops/text';
  import { LONGEST_NAME } from '#shared/names';
  import type { Draft } from '../../editing/draft.svelte';
  import KnownTo from '../../rules/KnownTo.svelte';
  import { onTyped, type Typed } from '../../shell/half-typed';
  import type { AreaTools } from './area-tools.svelte';
  import { followingRename } from './edits';

  let { draft, tools }: { draft: Draft<Scenario>; tools: AreaTools } = $props();

  const areas = $derived(draft.value.areas ?? []);

  function change(area: Area, changes: Partial<Area>): void {
    const changed = {
      ...draft.value,
      areas: areas.map((each) => (each.id === area.id ? { ...each, ...changes } : each)),
    };
    draft.change(followingRename(changed, area.name, changes.name));
  }

  function rename(area: Area, field: Typed): void {
    const name = tidyName(field.value);
    if (name === '') field.value = area.name;
    else change(area, { name });
  }
</script>

<section class="stack">
  <h2 class="caption">Areas</h2>
  <ul class="stack">
    {#each areas as area (area.id)}
      <li class="row-of" data-testid="area" onfocusin={() => tools.editor.select(area.id)}>
        <input
          class={['field', { chosen: tools.editor.selected?.id === area.id }]}
          aria-label="Name of the area"
          maxlength={LONGEST_NAME}
          dir="auto"
          value={area.name}
          {@attach onTyped((field) => rename(area, field))}
        />
        <KnownTo
          label="Who knows of {area.name}"
          knownTo={area.knownTo}
          onchange={(knownTo) => change(area, { knownTo })}
        />
        <button
          class="button quiet square"
          aria-label="Remove {area.name}"
          onclick={() => tools.editor.remove(area.id)}
        >
          <X />
        </button>
      </li>
    {:else}
      <li class="muted">An area does nothing by itself. A named piece of terrain serves as one too.</li>
    {/each}
  </ul>
  <button class="button" onclick={() => tools.draw()}><PenTool />Draw an area<kbd>P</kbd></button>
</section>

<style>
  .chosen {
    border-color: var(--go);
  }
</style>
