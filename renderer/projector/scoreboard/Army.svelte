<script lang="ts">
  import type { ActionShown, BattlePublicView, Figure } from '#shared/battle/views';
  import { Measured } from '../../ui/measured.svelte';
  import ForceList from '../battle/ForceList.svelte';
  import { involvedIn } from '../battle/turn';
  import { remPixels } from '../rem';
  import UnitTile from './UnitTile.svelte';

  interface Props {
    figures: Figure[];
    facts: BattlePublicView['facts'];
    acting: boolean;
    action: ActionShown | null;
  }

  let { figures, facts, acting, action }: Props = $props();

  /** In rems. A force that has not this much for each unit is listed as it is beside a board. */
  const LEAST_TILE = 3.7;

  const measured = new Measured();
  const { height } = $derived(measured);

  function roleOf(id: string): string | null {
    if (action?.kind !== 'attack') return action?.figure === id ? 'Moved' : null;
    if (id === action.target) return 'Target';
    return id === action.primary ? 'Attacks' : action.support.includes(id) ? 'Supports' : null;
  }
</script>

<div {@attach measured.watch}>
  {#if height > 0 && figures.length * LEAST_TILE > height / remPixels()}
    <ForceList {figures} {facts} involved={involvedIn(action)} />
  {:else}
    <ul>
      {#each figures as figure (figure.id)}
        <UnitTile {figure} facts={facts[figure.id]} {acting} role={roleOf(figure.id)} />
      {/each}
    </ul>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  ul {
    display: grid;
    align-content: start;
    gap: 0.25rem;
    grid-auto-rows: minmax(min-content, 4.4rem);
  }
</style>
