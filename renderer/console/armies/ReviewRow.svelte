<script lang="ts">
  import type { Reviewed } from '#shared/armies/changes';
  import { mostCarried } from '#shared/armies/terms';
  import { VETERAN_KILLS, veteranDie } from '#shared/armies/veterans';
  import type { ReviewLine } from '#shared/armies/views';
  import type { DamageLimits } from '#shared/battle/house-rules';
  import { isolate, list } from '#shared/words';
  import DamageTrack from '../../ui/DamageTrack.svelte';
  import VeteranMark from '../../ui/VeteranMark.svelte';
  import Stepper from '../shell/Stepper.svelte';
  import UnitTile from './UnitTile.svelte';

  interface Props {
    line: ReviewLine;
    lasting: boolean;
    hasVeterans: boolean;
    limits: DamageLimits;
    value: Reviewed;
    onchange: (value: Reviewed) => void;
  }

  let { line, lasting, hasVeterans, limits, value, onchange }: Props = $props();

  const { unit, before, victims, successor } = $derived(line);
  const { damage, destroyed, kills, replaced = false } = $derived(value);
  const repaired = $derived(Math.min(damage, value.repaired ?? 0));
  const left = $derived(damage - repaired);
  const isPromoted = $derived(
    hasVeterans && !(lasting && destroyed) && line.kills < VETERAN_KILLS && line.kills + kills >= VETERAN_KILLS,
  );

  const fate = $derived.by(() => {
    if (destroyed && !lasting) return 'Back for the next battle';
    if (destroyed && unit.dismissed) return 'Already replaced or dismissed';
    if (destroyed) return replaced ? `${isolate(successor)} takes its place` : 'Out until you bring it back';
    if (!lasting) return unit.profile.name === unit.name ? '' : unit.profile.name;
    const crippled = left >= limits.crippledAt ? ', crippled' : '';
    if (repaired > 0) return `${repaired} repaired, ${left || 'none'} left${crippled}`;
    if (damage === before) return damage === 0 ? 'Unharmed' : `Keeps ${damage} damage`;
    return `Damage ${before} → ${damage}${crippled}`;
  });
</script>

<li class="card row-of" aria-label={unit.name}>
  <UnitTile {unit} dim={destroyed} />
  <div class="grow">
    <p class="one-line" title={unit.name}><b>{unit.name}</b></p>
    <p
      class={[
        'small one-line',
        (destroyed ? !replaced : lasting && left >= limits.crippledAt) ? 'refuse-text' : 'muted',
      ]}
    >
      {fate}
    </p>
    {#if victims.length > 0}<p class="small go-text">Destroyed {list(victims)}</p>{/if}
    {#if isPromoted}
      <p class="small"><VeteranMark /> Veteran: d{veteranDie(unit.profile.recovery)} to recover</p>
    {/if}
  </div>
  {#if lasting && !destroyed}
    <div class="part damage">
      <span class="track"><DamageTrack permanent={left} temporary={0} {limits} /></span>
      <Stepper
        label="Damage"
        value={damage}
        max={mostCarried(limits)}
        onchange={(to) => onchange({ ...value, damage: to })}
      />
    </div>
  {:else if lasting && !unit.dismissed}
    <label class="part" title="A fresh unit of the same troop, with no kills.">
      <span class="small muted">Replace</span>
      <input
        type="checkbox"
        checked={replaced}
        onchange={({ currentTarget }) => onchange({ ...value, replaced: currentTarget.checked })}
      />
    </label>
  {/if}
  <div class="part">
    <span class="small muted">Kills</span>
    <Stepper label="Kills" value={kills} onchange={(to) => onchange({ ...value, kills: to })} />
  </div>
  <label class="part">
    <span class="small muted">Lost</span>
    <input
      type="checkbox"
      checked={destroyed}
      onchange={({ currentTarget }) => onchange({ ...value, destroyed: currentTarget.checked })}
    />
  </label>
</li>

<style>
  li {
    gap: var(--space-3);
    padding-block: 0.55em;
    --tile: 3.3em;
  }
  .part {
    display: grid;
    flex: none;
    grid-template-rows: 1.25em 1.9em;
    gap: 2px;
    place-items: center;
  }
  .track {
    width: 8em;
    --track-height: 0.7em;
  }
  @media (max-width: 1100px) {
    li {
      gap: var(--space-2);
      --tile: 2em;
    }
    .track {
      width: 6em;
    }
  }
</style>
