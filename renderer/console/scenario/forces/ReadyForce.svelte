<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import X from '@lucide/svelte/icons/x';
  import { unitTag } from '#shared/battle/factions';
  import { rosterOf } from '#shared/battle/roster-copy';
  import { readyNumber, startsUndisclosed, withForce, type ReadyUnit } from '#shared/battle/scenario-edits';
  import type { Scenario } from '#shared/battle/model';
  import type { Side } from '#shared/battle/terms';
  import { factions } from '../../../ui/factions.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import type { Draft } from '../../editing/draft.svelte';
  import { app } from '../../shell/app.svelte';
  import { ask } from '../../shell/client';
  import TroopPicker from './TroopPicker.svelte';

  let { draft, side }: { draft: Draft<Scenario>; side: Side } = $props();

  const MOST_UNITS = 100;

  const { readyForces, rules } = $derived(draft.value);
  const roster = $derived(rosterOf(draft.value, side));
  const force = $derived(readyForces[side]);
  /** Each unit is placed once the one before it stands on the table, or quick clicks would stack them. */
  let placing: Promise<unknown> = Promise.resolve();

  const change = (units: ReadyUnit[]) => draft.change(withForce(draft.value, side, units));

  async function enlist(into: Draft<Scenario>, army: Side, profile: string): Promise<void> {
    if (into.value.readyForces[army].length >= MOST_UNITS) {
      app.trouble = `A side can have ${MOST_UNITS} ready units at most.`;
      return;
    }
    const at = await ask('scenario.place', { scenario: into.value, side: army, profile });
    into.change(withForce(into.value, army, [...into.value.readyForces[army], { profile, at }]));
  }

  function add(profile: string): void {
    const next = enlist.bind(null, draft, side, profile);
    placing = placing.then(next, next);
  }
</script>

<section class="stack" aria-label="{factions[side].whose} ready units">
  <h2 class="caption">Add a ready unit</h2>
  <TroopPicker {roster} {side} onpick={add} />
  <ul class="stack">
    {#each force as unit, index (index)}
      {const { profile, hidden = false } = $derived(unit)}
      {const number = $derived(readyNumber(force, index))}
      {const who = $derived(`${profile} (${unitTag(factions[side], number)})`)}
      <li class={['card row-of', { secret: startsUndisclosed(unit) }]} data-testid="ready-unit">
        <SideBadge {side} {number} />
        <b class={['grow one-line', { 'refuse-text': !roster.some(({ name }) => name === profile) }]} title={profile}>
          <bdi>{profile}</bdi>
        </b>
        {#if unit.group !== undefined}<span class="chip" title={unit.group}>In reserve</span>{/if}
        <button
          class={['button quiet square', { hidden }]}
          aria-label="{hidden ? 'Reveal' : 'Hide'} {who}"
          title={hidden ? 'Hidden from the players' : 'Hide it from the players'}
          onclick={() => change(force.with(index, { ...unit, hidden: !hidden || undefined }))}
        >
          {#if hidden}<EyeOff />{:else}<Eye />{/if}
        </button>
        <button class="button quiet square" aria-label="Remove {who}" onclick={() => change(force.toSpliced(index, 1))}>
          <X />
        </button>
      </li>
    {:else}
      <li class="small muted">
        {rules.sides[side].fixed
          ? 'Click a troop to put it on the table.'
          : 'With ready units on both sides, play starts at once. Without, forces are picked at set-up.'}
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    gap: 2px;
  }
  .card {
    padding: 0 0 0 0.5em;
    border-radius: var(--radius-control);
    --badge-size: 1.5em;
  }
  .button.hidden {
    color: var(--secret);
  }
</style>
