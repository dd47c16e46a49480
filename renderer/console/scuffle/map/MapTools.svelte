<script lang="ts">
  import Brush from '@lucide/svelte/icons/brush';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Move from '@lucide/svelte/icons/move';
  import type { MapChange } from '#shared/scuffle/commands';
  import { allOf } from '#shared/scuffle/map/changes';
  import type { ScuffleMap } from '#shared/scuffle/model';
  import type { MapTool } from './revealing.svelte';

  interface Props {
    map: ScuffleMap;
    tool: MapTool;
    onchange: (change: MapChange) => unknown;
  }

  let { map, tool = $bindable(), onchange }: Props = $props();

  const TOOLS = [
    ['markers', 'Markers', Move],
    ['rooms', 'Rooms', DoorOpen],
    ['reveal', 'Reveal', Brush],
    ['cover', 'Cover', EyeOff],
  ] as const;
</script>

<div class="segments" role="group" aria-label="Tool">
  {#each TOOLS.filter(([name]) => name !== 'rooms' || map.table.walls.length > 0) as [name, label, Icon] (name)}
    <button class="button" aria-pressed={tool === name} onclick={() => (tool = name)}><Icon />{label}</button>
  {/each}
</div>
<button class="button quiet" onclick={() => onchange({ do: 'reveal', area: allOf(map.table) })}>Reveal all</button>
<button
  class="button quiet"
  disabled={map.revealed.length === 0}
  onclick={() => onchange({ do: 'cover', area: map.revealed })}
>
  Cover all
</button>

<style>
  .segments {
    flex: none;
  }
</style>
