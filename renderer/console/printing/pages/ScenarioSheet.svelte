<script lang="ts">
  import { factionsOf, withSideNames } from '#shared/battle/factions';
  import { describeTrigger } from '#shared/battle/effect-cells';
  import { describeEffect } from '#shared/battle/effects';
  import { describeGoals } from '#shared/battle/goals';
  import { gridOf } from '#shared/battle/grid';
  import type { Scenario } from '#shared/battle/model';
  import { missingTroops } from '#shared/battle/roster-copy';
  import { describeRule, knowersOf } from '#shared/battle/rule-words';
  import { isKnownTo } from '#shared/battle/secrets';
  import { AS_PUBLIC } from '#shared/game/viewer';
  import { SIDES } from '#shared/battle/terms';
  import { provisoWords } from '#shared/flags';
  import type { Paper } from '#shared/paper';
  import { shownLength, shownSize } from '#shared/shown-lengths';
  import { list, sentence } from '#shared/words';
  import SideEmblem from '../../../ui/SideEmblem.svelte';
  import { readyForcesOf } from '../forces';
  import { mapScale } from '../map-scale';
  import DamageKey from './DamageKey.svelte';
  import PrintedMap from './PrintedMap.svelte';
  import { forceWords, playWords, terrainKey } from './scenario-words';
  import UnitEntry from './UnitEntry.svelte';
  import { wallsByStyle } from './wall-styles';

  let { scenario, paper, backdrop }: { scenario: Scenario; paper: Paper; backdrop?: string } = $props();

  const BAR_BLOCKS = 2;

  const { table, rules } = $derived(scenario);
  const factions = $derived(factionsOf(scenario));
  const scale = $derived(mapScale(table, paper));
  const forces = $derived(readyForcesOf(scenario).filter(({ units }) => units.length > 0));
  const pins = $derived(scenario.pins ?? []);
  const open = $derived(scenario.specialRules?.filter((rule) => isKnownTo(AS_PUBLIC, rule)) ?? []);
  const secret = $derived(scenario.specialRules?.filter((rule) => !open.includes(rule)) ?? []);
  const notes = $derived(scenario.notes?.trim());
</script>

<PrintedMap {scenario} {scale} {forces} {pins} {backdrop} />
<div class="scale">
  <span>0</span>
  <span class="bar">
    {#each { length: BAR_BLOCKS }, block (block)}<i style:width="{scale.step * scale.mm}mm"></i>{/each}
  </span>
  <span>{shownLength(BAR_BLOCKS * scale.step)}</span>
  <p>
    <b>Scale 1:{scale.ratio}</b> when printed at 100%. The table is {shownSize(table.width, table.height, 2)}; north is
    up. A square is {shownLength(gridOf(table).side)}.
  </p>
</div>
<p class="legend">
  {#each terrainKey(table) as { piece, name, properties }, index (index)}
    <span>
      <svg viewBox="0 0 6 4">
        <rect class={['piece', piece.kind, piece.going]} x="0.4" y="0.4" width="5.2" height="3.2" />
      </svg>
      <b><bdi>{name}</bdi></b>
      {properties}
    </span>
  {/each}
  {#if table.terrain.some(({ objective }) => objective)}<span><b>★ Objective</b> dotted outline</span>{/if}
  {#each wallsByStyle(table.walls) as { name, classes } (name)}
    <span><svg viewBox="0 0 6 4"><path class={classes} d="M0 2H6" /></svg><b>{name}</b></span>
  {/each}
</p>
<div class="pair">
  {#each SIDES as side (side)}
    {const { zone, goals } = $derived(rules.sides[side])}
    {const { emblem } = $derived(factions[side])}
    {const missing = $derived(missingTroops(scenario, side))}
    <section class="side {side}">
      <h2>
        {#if emblem}<SideEmblem {emblem} />{/if}
        {factions[side].name}
      </h2>
      <p><b>To win:</b> {goals.length > 0 ? describeGoals(rules, side) : 'as the referee rules'}.</p>
      <p><b>Fields</b> {forceWords(rules.sides[side])}.</p>
      {#if missing.length > 0}
        <p><b>Left off this sheet:</b> its ready units of <bdi>{list(missing)}</bdi>, which the roster lacks.</p>
      {/if}
      <p><b>Deploys</b> within {shownLength(zone.depth)} of the {zone.edge} edge.</p>
    </section>
  {/each}
</div>
<div class="pair">
  {#if rules.briefing.trim()}
    <section>
      <h2>Briefing</h2>
      <p class="prose" dir="auto">{withSideNames(rules.briefing, factions)}</p>
    </section>
  {/if}
  <section>
    <h2>In play</h2>
    <p>{playWords(scenario, factions).join(' ')}</p>
    {#each rules.events as { name, trigger, effect, proviso }, index (index)}
      <p>
        <b><bdi>{name}</bdi> ({describeTrigger(trigger)}{proviso && `, ${provisoWords(proviso)}`}):</b>
        <bdi>{sentence(describeEffect(effect, factions))}</bdi>
      </p>
    {/each}
    {#each open as rule (rule.id)}<p>
        <b><bdi>{rule.name}</bdi>.</b> <bdi>{sentence(describeRule(scenario, rule))}</bdi>
      </p>{/each}
  </section>
</div>
{#each scenario.options.doubleBlind ? SIDES : [] as side (side)}
  {const orders = $derived(scenario.briefings?.[side]?.trim())}
  {#if orders}
    <section class="secret secrets">
      <h2>For {factions[side].name} alone</h2>
      <p class="prose" dir="auto">{withSideNames(orders, factions)}</p>
    </section>
  {/if}
{/each}
{#if notes || pins.length > 0 || secret.length > 0}
  <section class="secret secrets">
    <h2>
      {notes || pins.length > 0 || secret.some(({ knownTo }) => knownTo.length === 0)
        ? 'For the referee only'
        : 'Not known to both sides'}
    </h2>
    {#if notes}<p class="prose" dir="auto">{notes}</p>{/if}
    {#each secret as rule (rule.id)}<p>
        <b><bdi>{rule.name}</bdi> ({knowersOf(scenario, rule)}).</b> <bdi>{sentence(describeRule(scenario, rule))}</bdi>
      </p>{/each}
    {#each pins as { text }, index (index)}<p><b>S{index + 1}</b> <bdi class="prose">{text}</bdi></p>{/each}
  </section>
{/if}
{#each forces as { side, title, units } (side)}
  <section class="force">
    <h2 class={side}>{title}</h2>
    <DamageKey />
    {#each units as unit (unit.mark)}<UnitEntry {unit} {side} {factions} />{/each}
  </section>
{/each}
