<script lang="ts">
  import type { HeroView } from '#shared/scuffle/hero-view';
  import { isolate } from '#shared/words';

  /** During the hero's turn it is folded away. */
  let { sheet, isBrief }: { sheet: HeroView['sheet']; isBrief: boolean } = $props();

  const rows = $derived(
    Object.entries({
      Deals: [`${sheet.harm} Harm`],
      Knacks: sheet.knacks.map(isolate),
      Gear: sheet.gear.map(({ name, harm }) => `${isolate(name)}${harm ? ` (${harm} Harm)` : ''}`),
      Conditions: sheet.conditions.map(isolate),
    }).filter(([, items]) => items.length > 0),
  );
</script>

<details class="card" open={!isBrief} data-testid="sheet">
  <summary>Your sheet</summary>
  <dl>
    {#each rows as [label, items] (label)}
      <dt class="muted">{label}</dt>
      <dd>{items.join(', ')}</dd>
    {/each}
  </dl>
</details>

<style>
  details {
    padding-block: 0;
  }
  summary {
    cursor: pointer;
    font-weight: 800;
    line-height: var(--touch);
  }
  dl {
    display: grid;
    padding-bottom: var(--space-3);
    gap: var(--space-1) var(--space-3);
    grid-template-columns: auto minmax(0, 1fr);
    overflow-wrap: anywhere;
  }
</style>
