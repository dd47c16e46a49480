<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { TYPE_NAMES, unitName } from '#shared/battle/terms';
  import type { BattleView } from '#shared/battle/views';
  import { distance } from '#shared/geometry/points';
  import { shownFigure, shownLength } from '#shared/shown-lengths';
  import { capitalise, list } from '#shared/words';
  import { paced } from '../../../ui/paced.svelte';
  import RefusalCard from '../../game/RefusalCard.svelte';
  import { keyLabel } from '../../shell/keyboard';
  import { unitIn } from '../battle-game';
  import type { MoveTool } from '../tools/move-tool.svelte';
  import Badges from './Badges.svelte';
  import ProfileFacts from './ProfileFacts.svelte';
  import UnitHeading from './UnitHeading.svelte';

  let { view, tool }: { view: BattleView; tool: MoveTool } = $props();

  const id = $derived(tool.likelyDraft?.unit);
  const purpose = $derived(tool.likelyDraft?.purpose);
  const parked = $derived(tool.state.is === 'parked');
  const unit = $derived(unitIn(view, id));
  const { preview } = $derived(tool);
  const allowance = $derived(view.allowances[id ?? ''] ?? 0);
  const length = $derived(preview?.lengths.at(-1) ?? 0);
  /** In a straight line, which grows steadily with a drag where the length of a route may not. */
  const direct = $derived(distance(preview?.legs[0]?.[0] ?? [0, 0], preview?.legs.at(-1)?.at(-1) ?? [0, 0]).toFixed(1));
  const scale = $derived(Math.max(allowance, length, 0.1));
  const alternative = $derived(preview?.alternative);
  const hiddenUnits = $derived(view.battle.units.filter((other) => preview?.ambush?.by.includes(other.id)));
  const refused = $derived(preview !== null && preview.refusals.length > 0);
  /** The refusal's words. What its buttons and keys do is always the latest. */
  const said = paced(
    () => preview,
    () => JSON.stringify([preview?.refusals.map(({ id }) => id), !alternative]),
  );
  const words = $derived(parked ? preview : said.current);
</script>

{#if unit}
  {const facts = $derived(
    { move: 'gets a yellow token', deploy: 'deploying', place: 'placed by the referee' }[purpose ?? 'move'],
  )}
  <section class="card stack">
    <UnitHeading {unit} facts="{capitalise(TYPE_NAMES[unit.profile.type])} · {facts}" />
    {#if purpose === 'move'}
      <p class="figures muted">
        <b data-testid="move-length" data-direct={direct}>{shownFigure(length).toFixed(1)}</b>
        <span class="grow">of {shownLength(allowance, 2)}</span>
        <span class={{ 'refuse-text': length > allowance + 0.05 }}>
          {shownFigure(Math.abs(allowance - length)).toFixed(1)}
          {length > allowance + 0.05 ? 'over' : 'left'}
        </span>
      </p>
      <div class={['bar', { over: length > allowance }]}>
        <span style:width="{(100 * Math.min(length, allowance)) / scale}%"></span>
      </div>
    {/if}
  </section>
{/if}
{#if preview && refused}
  <RefusalCard
    refusals={words?.refusals ?? []}
    alternative={alternative && { label: words?.alternative?.label ?? '', take: () => tool.make(alternative.command) }}
    onallow={() =>
      tool.make(
        preview.command,
        preview.refusals.map((refusal) => refusal.id),
      )}
    ondismiss={() => tool.cancel()}
    held={!parked}
  />
{:else if parked && (preview || purpose === 'place')}
  <button class="button main" onclick={() => tool.confirm()}>
    {purpose === 'move' ? 'Make the move' : 'Put it there'}<kbd>Enter</kbd>
  </button>
{/if}
{#if hiddenUnits.length > 0}
  <p class="card secret row-of" data-testid="ambush">
    <EyeOff color="var(--secret)" /><span class="grow">
      It will run into {list(hiddenUnits.map(unitName))}, stop there, and reveal them.
    </span>
  </p>
{/if}
{#if preview && purpose !== 'place'}
  <p class="card row-of" data-testid="seen-by">
    <Eye />
    <span class="grow seen">
      {#if preview.exits}Leaves the table{:else if preview.seenBy.length === 0}No enemy sees it there{:else}Sees, and is
        seen by{/if}
      {#if alternative && !preview.exits}<span class="small muted">at the legal stop</span>{/if}
    </span>
    <Badges {view} ids={preview.seenBy} />
  </p>
{/if}
<ul class="keys">
  {#if purpose === 'move'}
    <li><kbd>W</kbd> Add a waypoint</li>
    <li><kbd>{keyLabel('Backspace')}</kbd> Remove it</li>
  {/if}
  <li><kbd>Q</kbd> <kbd>E</kbd> Turn the base</li>
  <li><kbd>Esc</kbd> Put the unit back</li>
</ul>
{#if unit}<section class="card stack" style:display={refused ? 'none' : null}>
    <ProfileFacts profile={unit.profile} />
  </section>{/if}

<style>
  .figures {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
  }
  b {
    color: var(--text);
    font: var(--size-hero) / 1 var(--font-display);
  }
  .bar {
    height: 0.85em;
    border-radius: 1em;
    background: var(--bg);
    overflow: hidden;
  }
  .over {
    background: repeating-linear-gradient(-55deg, var(--refuse) 0 3px, var(--bg) 3px 6px);
  }
  .bar span {
    display: block;
    height: 100%;
    background: var(--go);
  }
  .seen {
    min-width: 9em;
  }
  .seen .small {
    display: block;
  }
  .keys {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    padding: 0 2px;
    font-size: 0.93em;
  }
</style>
