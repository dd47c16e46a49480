<script lang="ts">
  import { does, verbFor } from '#shared/battle/factions';
  import { withPlan } from '#shared/battle/scenario-edits';
  import type { Scenario } from '#shared/battle/model';
  import { EDGES, type Edge, type Side } from '#shared/battle/terms';
  import { shownUnit } from '#shared/shown-lengths';
  import { lengthAcross } from '#shared/battle/zones';
  import { factions } from '../../../ui/factions.svelte';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import type { Draft } from '../../editing/draft.svelte';
  import LengthField from '../../terrain/LengthField.svelte';
  import Switches from '../../terrain/Switches.svelte';
  import { readyFigures } from '../scenario-scene';
  import type { DeployTool } from './deploy-tool.svelte';
  import { SHALLOWEST_ZONE, withZoneEdge } from './plans';

  let { draft, side, tool }: { draft: Draft<Scenario>; side: Side; tool: DeployTool } = $props();

  const faction = $derived(factions[side]);
  const { name, whose } = $derived(faction);
  const { zone, exits } = $derived(draft.value.rules.sides[side]);
  const figures = $derived(readyFigures(draft.value).filter((figure) => figure.side === side));

  function toggleExit(edge: Edge): void {
    const chosen = EDGES.filter((each) => exits.includes(each) !== (each === edge));
    draft.change(withPlan(draft.value, side, { exits: chosen }));
  }
</script>

<section class="card stack" aria-label="{whose} deployment">
  <h2 class="display {side}-text">{name}</h2>
  <Switches
    label="Deploys"
    name="{does(faction, 'deploys')} by"
    values={EDGES}
    on={zone.edge}
    onpress={(edge) => draft.change(withZoneEdge(draft.value, side, edge))}
  />
  <div class="row-of depth">
    <span class="muted label">Within</span>
    <LengthField
      label="Depth of {whose} zone"
      value={zone.depth}
      least={SHALLOWEST_ZONE}
      most={lengthAcross(draft.value.table, zone.edge)}
      onchange={(depth) => draft.change(withPlan(draft.value, side, { zone: { ...zone, depth } }))}
    />
    <span class="muted">{shownUnit()} of the {zone.edge} edge</span>
  </div>
  <Switches label="Exits" name="{name} may leave by" values={EDGES} on={exits} onpress={toggleExit} />
  <h3 class="caption">Ready units</h3>
  <div class="tokens">
    {#each figures as figure (figure.id)}
      <button class="token" aria-pressed={tool.selected?.id === figure.id} onclick={() => tool.select(figure.id)}>
        <SideBadge {side} number={figure.number} /><bdi>{figure.name}</bdi>
      </button>
    {:else}
      <p class="small muted">
        None: {does(faction, 'picks')} and {verbFor(faction, 'deploys')} at the table. Add some under Forces to place them
        here.
      </p>
    {/each}
  </div>
</section>

<style>
  .depth {
    flex-wrap: wrap;
  }
  .label {
    width: 3.6em;
  }
  .token[aria-pressed='true'] {
    background: var(--go-wash);
    box-shadow: inset 0 0 0 1.5px var(--go);
  }
</style>
