<script lang="ts" module>
  const TITLES = {
    problem: 'Cannot be read',
    'kept-as-note': 'Kept only as notes',
    'left-out': 'Left out',
    assumed: 'Assumed',
  };
</script>

<script lang="ts">
  import type { TroopPreview } from '#shared/api/troops';
  import { capitalise } from '#shared/words';

  let { preview, kinds }: { preview: TroopPreview; kinds: (keyof typeof TITLES)[] } = $props();

  const MOST_SHOWN = 50;
</script>

{#each kinds as kind (kind)}
  {const found = $derived(preview.findings.filter((finding) => finding.kind === kind))}
  {#if found.length > 0}
    <div class={['stack', kind === 'problem' ? 'warning' : 'card']} data-testid="findings-{kind}">
      <h3>{TITLES[kind]}{found.length > 1 ? ` (${found.length})` : ''}</h3>
      {#each found.slice(0, MOST_SHOWN) as { text }, index (index)}<p>{capitalise(text)}</p>{/each}
      {#if found.length > MOST_SHOWN}<p class="muted">And {found.length - MOST_SHOWN} more.</p>{/if}
    </div>
  {/if}
{/each}

<style>
  p {
    font-size: 0.93em;
    user-select: text;
  }
</style>
