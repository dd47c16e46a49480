<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Table } from '#shared/battle/model';
  import type { Figure } from '#shared/battle/views';
  import { LENGTH_UNITS } from '#shared/lengths';
  import { shownBase, shownUnit } from '#shared/shown-lengths';
  import SideBadge from '../../../ui/SideBadge.svelte';
  import LengthField from '../../terrain/LengthField.svelte';
  import { TURN_DEGREES } from '../../editing/nudging';
  import type { DeployTool } from './deploy-tool.svelte';

  let { tool, figure, table }: { tool: DeployTool; figure: Figure; table: Table } = $props();

  const [x, y, heading] = $derived(figure.at);
  const ACTIONS = [
    { label: 'Turn left', key: 'Q', Icon: RotateCcw, act: () => tool.shift([0, 0], -TURN_DEGREES) },
    { label: 'Turn right', key: 'E', Icon: RotateCw, act: () => tool.shift([0, 0], TURN_DEGREES) },
    { label: 'Delete', key: 'Delete', Icon: Trash, act: () => tool.remove() },
  ];
</script>

<section class="stack" aria-label="The chosen unit" data-testid="selection">
  <header class="row-of">
    <SideBadge side={figure.side} number={figure.number} />
    <h2 class="display grow one-line" dir="auto">{figure.name}</h2>
    {#each ACTIONS as { label, key, Icon, act } (label)}
      <button class="button quiet square" aria-label={label} title="{label} ({key})" onclick={act}><Icon /></button>
    {/each}
  </header>
  <div class="row-of place">
    <span class="muted">East</span>
    <LengthField
      label="Distance from the west edge"
      value={x}
      least={0}
      most={table.width}
      onchange={(to) => tool.shift([to - x, 0], 0)}
    />
    <span class="muted">South</span>
    <LengthField
      label="Distance from the north edge"
      value={y}
      least={0}
      most={table.height}
      onchange={(to) => tool.shift([0, to - y], 0)}
    />
    <span class="muted">Turned</span>
    <LengthField
      label="Heading"
      value={heading}
      least={0}
      most={360}
      unit="°"
      onchange={(to) => tool.shift([0, 0], to - heading)}
    />
  </div>
  <p class="small muted">
    Its base is {shownBase(figure.base)}. Places are in {LENGTH_UNITS[shownUnit()].name} from the top left corner.
  </p>
</section>

<style>
  header {
    gap: var(--space-1);
  }
  .place {
    flex-wrap: wrap;
  }
</style>
