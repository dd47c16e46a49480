<script lang="ts">
  import { onMount } from 'svelte';
  import type { HouseRules } from '#shared/battle/house-rules';
  import type { Profile, Roster } from '#shared/battle/model';
  import { MOST_MATCHED, MOST_MATCHUP_SUPPORT } from '#shared/lab/terms';
  import type { Matchup } from '#shared/lab/views';
  import HouseMark from '../../../ui/HouseMark.svelte';
  import { ask, latestOnly } from '../../shell/client';
  import Stepper from '../../shell/Stepper.svelte';
  import Dialog from '../../shell/Dialog.svelte';
  import MatchupTable from './MatchupTable.svelte';

  let { roster: given, house, onclose }: { roster: Roster; house: HouseRules; onclose: () => void } = $props();

  type Question = { attackers: Profile[]; targets: Profile[]; support: number };

  let others = $state.raw<Roster[]>([]);
  let chosen = $state(0);
  let support = $state(0);
  const sought = $state({ attackers: '', targets: '' });
  let table = $state.raw<(Question & { rows: Matchup[][] }) | null>(null);

  const rosters = $derived([given, ...others]);
  const { profiles } = $derived(rosters[chosen] ?? given);
  const named = (part: string) => profiles.filter(({ name }) => name.toLowerCase().includes(part.trim().toLowerCase()));
  const [attackers, targets] = $derived([named(sought.attackers), named(sought.targets)]);

  const work = latestOnly(async (question: Question) => {
    table = { ...question, rows: await ask('lab.matchups', { ...question, house }) };
  });

  $effect(() => {
    work({ attackers: attackers.slice(0, MOST_MATCHED), targets: targets.slice(0, MOST_MATCHED), support });
  });

  onMount(async () => {
    const { rosters: listed } = await ask('roster.list', {});
    others = listed.flatMap(({ roster, discarded }) =>
      discarded || JSON.stringify(roster) === JSON.stringify(given) ? [] : [roster],
    );
  });
</script>

<Dialog label="Matchups" title="Matchups" subtitle="Each row attacks each column. The figures are exact." {onclose}>
  <div class="row-of">
    <select class="field" aria-label="Roster" bind:value={chosen}>
      {#each rosters as { name }, index (index)}<option value={index}>{name}</option>{/each}
    </select>
    <input class="field" aria-label="Find attackers" placeholder="Find attackers" bind:value={sought.attackers} />
    <input class="field" aria-label="Find targets" placeholder="Find targets" bind:value={sought.targets} />
    <span class="grow"></span>
    <span class="muted">Supporters</span>
    <Stepper label="Supporters" value={support} max={MOST_MATCHUP_SUPPORT} onchange={(value) => (support = value)} />
  </div>
  {#if Math.max(attackers.length, targets.length) > MOST_MATCHED}
    <p class="refuse-text">Only the first {MOST_MATCHED} each way are shown. Type part of a name to find the rest.</p>
  {/if}
  {#if attackers.length === 0 || targets.length === 0}
    <p class="grow muted">
      {profiles.length === 0 ? 'This roster is empty. Add troops to it, or choose another.' : 'No troop has that name.'}
    </p>
  {:else if table}
    <MatchupTable attackers={table.attackers} targets={table.targets} rows={table.rows} />
  {/if}
  <HouseMark {house} />
  <p class="small muted">
    <b>Damage</b> is the average of one attack. <b>Turns</b> is how many of its own turns the attacker needs, on
    average, to destroy a fresh target in the open that does not shoot back: it attacks, then spends {house.actionsPerTurn
      ? 'an action'
      : 'a turn'} clearing its yellow token, and the target recovers after every {house.actionsPerTurn
      ? 'turn'
      : 'attack'}. Doubles effects that hurt the target count towards the turns.
  </p>
</Dialog>

<style>
  .field {
    max-width: 19em;
    text-overflow: ellipsis;
  }
</style>
