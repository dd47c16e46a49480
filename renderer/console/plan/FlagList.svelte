<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { hasFlag, withFlag } from '#shared/flags';
  import type { Plan } from '#shared/plan/model';
  import { isolate, list } from '#shared/words';
  import FlagField from '../editing/FlagField.svelte';
  import { ask } from '../shell/client';
  import type { PlanDraft } from './plan-draft.svelte';

  let { draft, plan }: { draft: PlanDraft; plan: Plan } = $props();

  const set = (flag: string, on: boolean) => void draft.enter(ask('plan.set-flag', { flag, on }));
  const keepSecret = (flag: string, on: boolean) =>
    draft.change({ ...plan, secretFlags: withFlag(plan.secretFlags, { flag, on }) }, 'Change who knows a flag');
</script>

<h2 class="caption">Flags</h2>
<ul class="stack" aria-label="Flags">
  {#each draft.progress.flags as { flag, on, readAt } (flag)}
    {const isSecret = $derived(hasFlag(plan.secretFlags, flag))}
    <li class="row-of">
      <label class="row-of grow">
        <input type="checkbox" aria-label={flag} bind:checked={() => on, (to) => set(flag, to)} />
        <span class="grow">
          <span class={{ 'secret-text': isSecret }} dir="auto">{flag}</span>
          <span class="small muted">
            {readAt.length > 0 ? `Changes ${list(readAt.map(isolate))}` : 'Changes no game'}
          </span>
        </span>
      </label>
      <button
        class="button quiet square"
        aria-label="Keep “{flag}” off the TV"
        title={isSecret ? 'The TV never mentions it' : 'The TV may mention it'}
        aria-pressed={isSecret}
        onclick={() => keepSecret(flag, !isSecret)}
      >
        {#if isSecret}<EyeOff />{:else}<Eye />{/if}
      </button>
    </li>
  {:else}
    <li class="muted">
      A flag is something that is so, such as “the shield is down”. Outcomes set them, and games read them.
    </li>
  {/each}
</ul>
<FlagField label="Set a flag by hand" onchange={(flag) => set(flag, true)} />

<style>
  .grow > span {
    display: block;
    overflow-wrap: anywhere;
  }
</style>
