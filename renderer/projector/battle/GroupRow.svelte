<script lang="ts">
  import type { ForceLayout } from './force-layout';
  import { isStanding, type Group } from './groups';
  import Row from './Row.svelte';

  let { group, layout, highlight }: { group: Group; layout: ForceLayout; highlight: boolean } = $props();

  const { name, lead, type, facts, units } = $derived(group);
  const standing = $derived(units.filter(isStanding));
  const crippled = $derived(standing.filter((unit) => unit.crippled).length);
  const label = $derived(`${name}: ${standing.length} of ${units.length} on the table, ${crippled} crippled`);
</script>

<div data-units={units.length} role="img" aria-label={label}>
  <Row
    {name}
    lead={{ ...lead, permanent: 0 }}
    {type}
    facts={lead.status === 'on-table' ? facts : 'None on the table'}
    {layout}
    {highlight}
  >
    {#snippet badge()}<b>×{standing.length}</b>{/snippet}
    {#snippet track()}
      <span>
        <i class="whole" style:flex={standing.length - crippled}></i>
        <i class="crippled" style:flex={crippled}></i>
        <i style:flex={units.length - standing.length}></i>
      </span>
    {/snippet}
  </Row>
</div>

<style>
  div {
    display: flex;
    flex: 1;
  }
  b {
    padding: 0 0.1rem;
    border-radius: 0.25rem;
    background: var(--bg);
    color: var(--side);
    font: 0.95rem / 1rem var(--font-display);
  }
  /* The troop's strength: thick for whole units, thin for crippled ones, and bare for those that are gone. */
  span {
    display: flex;
    width: 100%;
    height: 0.25rem;
    align-items: center;
    background: linear-gradient(var(--groove), var(--groove)) center / 100% 0.06rem no-repeat;
  }
  .whole {
    height: 100%;
    background: var(--side);
  }
  .crippled {
    height: 55%;
    background: var(--refuse);
  }
</style>
