<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import type { PointList } from '#shared/api/recovery';
  import { messageOf } from '#shared/result';
  import { ask } from '../shell/client';
  import { when } from './when';

  interface Props {
    point: PointList['points'][number];
    isLibrary: boolean;
    onrestore: () => void;
    ondelete: () => void;
  }

  let { point, isLibrary, onrestore, ondelete }: Props = $props();

  const whole = $derived(isLibrary ? 'library' : 'campaign');
  /** The point that a second click would delete. */
  let toDelete = $state.raw<Props['point'] | null>(null);
</script>

<section class="card stack" data-testid="preview">
  <h3>{point.label}</h3>
  <p class="small muted">{when(point.at)} · {point.isPermanent ? 'kept until you delete it' : 'automatic'}</p>
  {#await ask('points.preview', { id: point.id, isLibrary }) then { name, holds, changes, isSame }}
    <div class="stack scrolls grow">
      <h4 class="caption">It holds</h4>
      <p>
        {#if name !== null}<b><bdi>{name}</bdi></b>:{/if}
        {holds}
      </p>
      <h4 class="caption">If you restore it</h4>
      {#each changes as change (change)}
        <p><b class={{ 'refuse-text': change.isLoss }}>{change.what}</b><br />{change.how}</p>
      {:else}
        <p>
          {isSame
            ? `Nothing changes: the ${whole} has all of it.`
            : 'Only dates, settings and what Undo remembers go back.'}
        </p>
      {/each}
    </div>
    <p class="small muted">The {whole} as it is now is kept first, so a restore can be undone.</p>
    <div class="row-of">
      <button class="button main grow" disabled={isSame} onclick={onrestore}>Restore</button>
      {#if point.isPermanent}
        <button class="button tall" onclick={() => (toDelete === point ? ondelete() : (toDelete = point))}>
          <Trash />{toDelete === point ? 'Delete it for good' : 'Delete'}
        </button>
      {/if}
    </div>
  {:catch error}
    <p class="warning" role="alert">{messageOf(error)}</p>
  {/await}
</section>

<style>
  h4 {
    margin: var(--space-2) 0 0;
  }
</style>
