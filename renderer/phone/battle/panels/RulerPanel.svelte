<script lang="ts">
  import { referenceAt } from '#shared/battle/grid';
  import { distance } from '#shared/geometry/points';
  import { shownLength } from '#shared/shown-lengths';
  import type { DraftOf } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import Panel from './Panel.svelte';
  import Summary from './Summary.svelte';

  let { play, draft }: { play: SidePlay; draft: DraftOf<'ruler'> } = $props();

  const [from, to] = $derived(draft.ends);
  const { table } = $derived(play.view.shown.scene);
  const line = $derived(play.isTried ? play.tried('sight') : null);
</script>

<Panel>
  {#if from && to}
    <Summary
      title="{referenceAt(table, from)} to {referenceAt(table, to)}"
      figure={shownLength(distance(from, to))}
      text={line ? (line.blocked ? `${line.blocked.name} blocks sight.` : 'The line of sight is clear.') : ''}
    />
  {:else}
    <Summary title="Measure" text={from ? 'Tap the other end.' : 'Tap a unit or a place, and then another.'} />
  {/if}
  {#snippet actions()}<button class="button grow" onclick={play.back}>Done</button>{/snippet}
</Panel>
