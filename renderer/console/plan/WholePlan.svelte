<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import Trash from '@lucide/svelte/icons/trash';
  import type { Plan } from '#shared/plan/model';
  import { exportUnplayed } from '../campaign/manage/actions';
  import NoticeBar from '../campaign/manage/NoticeBar.svelte';
  import type { PlanDraft } from './plan-draft.svelte';
  import { STATUS_WORDS } from './words';

  let { draft, plan, onchoose }: { draft: PlanDraft; plan: Plan; onchoose: (id: string) => void } = $props();

  const { chart, places } = $derived(draft.progress);

  function faultAt(index: number): string | null {
    const place = plan.places[index];
    const status = chart.sites[index]?.status;
    const isShut = status === 'secret' || status === 'rumoured';
    if (isShut && !chart.paths.some(({ to }) => to === index)) return 'No path leads here';
    return place && !place.game && status !== 'settled' ? 'No game yet' : null;
  }
</script>

<h2 class="caption">Places</h2>
<ul class="stack grow">
  {#each chart.sites as { name, status, told }, index (index)}
    {const fault = $derived(faultAt(index))}
    <li>
      <button class="card row-of" onclick={() => onchoose(places[index]?.id ?? '')}>
        <span class="grow">
          <b class="one-line" dir="auto">{name}</b>
          {#if told ?? fault}<span class={['small one-line', told ? 'muted' : 'refuse-text']}>
              {told ?? fault}
            </span>{/if}
        </span>
        <span class="chip">{STATUS_WORDS[status]}</span>
      </button>
    </li>
  {:else}
    <li class="muted">None yet. The first that you add is where the story begins.</li>
  {/each}
</ul>
<NoticeBar />
<div class="row-of">
  <button class="button quiet" onclick={() => draft.change(null, 'Give up the plan')}><Trash />Give up the plan</button>
  <button class="button grow" title="For another club to run from the beginning" onclick={exportUnplayed}>
    <Send />Export unplayed
  </button>
</div>

<style>
  ul {
    flex: 1 0 auto;
  }
  .card {
    width: 100%;
    text-align: start;
  }
  .one-line {
    display: block;
  }
</style>
