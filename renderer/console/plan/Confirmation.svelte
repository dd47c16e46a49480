<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Flag from '@lucide/svelte/icons/flag';
  import FlagOff from '@lucide/svelte/icons/flag-off';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import type { PlanProgress, Sequel } from '#shared/plan/views';
  import { ask } from '../shell/client';

  interface Props {
    sequel: Sequel;
    /** Whether confirming is the screen's next step. */
    main?: boolean;
    atHome?: boolean;
    onasked: (asked: Promise<PlanProgress>) => unknown;
  }

  let { sequel, main = false, atHome = false, onasked }: Props = $props();

  const NOTHING = '(nothing)';

  const { place, outcomes, proposed, settled } = $derived(sequel);
  let picked = $derived(proposed ?? (outcomes.length > 0 ? '' : NOTHING));
  const shown = $derived(settled ?? outcomes.find(({ id }) => id === picked));

  const confirm = () => onasked(ask('plan.confirm', { place, outcome: picked === NOTHING ? null : picked, atHome }));
</script>

<div class="stack sequel" data-testid="sequel" data-secret>
  <div class="row-of">
    {#if settled}
      <b class="grow row-of go-text"><Check /><bdi>{settled.label}</bdi></b>
      <button class="button quiet" onclick={() => onasked(ask('plan.take-back', { place }))}>Take it back</button>
    {:else}
      <select class="field" aria-label="What follows" bind:value={picked}>
        {#if picked === ''}<option value="">How did it end?</option>{/if}
        {#each outcomes as { id, label } (id)}<option value={id}>{label || 'It is over'}</option>{/each}
        <option value={NOTHING}>Nothing follows</option>
      </select>
      <button class={['button', main ? 'main' : 'offer']} disabled={picked === ''} onclick={confirm}>Confirm</button>
    {/if}
  </div>
  {#if shown && shown.flags.length + shown.opens.length > 0}
    <p class="tokens">
      {#each shown.flags as { flag, on }, index (index)}
        <span class="token">
          {#if on}<Flag />{:else}<FlagOff />No longer:{/if}<bdi>{flag}</bdi>
        </span>
      {/each}
      {#each shown.opens as name, index (index)}<span class="token"><MapPin />Opens <bdi>{name}</bdi></span>{/each}
    </p>
  {/if}
</div>

<style>
  .sequel {
    text-align: start;
  }
</style>
