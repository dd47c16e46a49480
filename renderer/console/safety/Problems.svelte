<script lang="ts">
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import type { HomeView, Problem, RecoveryMessage } from '#shared/campaign/views';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';

  let { home }: { home: HomeView } = $props();

  let messages = $derived(home.messages);
  let later = $state.raw<{ home: HomeView; problems: Problem[] } | null>(null);
  const problems = $derived([...home.problems, ...(later?.home === home ? later.problems : [])]);

  $effect(() => {
    const asked = home;
    const idle = requestIdleCallback(async () => (later = { home: asked, problems: await ask('recovery.check', {}) }));
    return () => cancelIdleCallback(idle);
  });

  async function dismiss(message: RecoveryMessage): Promise<void> {
    messages = messages.filter((other) => other !== message);
    if (message.undo) await ask('points.dismiss-undo', { isLibrary: message.undo.isLibrary });
  }

  function repair(file: string, remedy: string): Promise<void> {
    app.trouble = null;
    return app.showHome(() => ask('recovery.repair', { file, remedy }));
  }
</script>

{#each messages as message (message)}
  {const { undo } = $derived(message)}
  <div class="card row-of report" role="status" data-secret data-testid="report">
    <History />
    <p class="grow">{message.text}</p>
    {#if undo !== null}
      <button class="button" onclick={() => app.showHome(() => ask('points.restore', undo))}>
        <Undo2 />Undo the restore
      </button>
    {/if}
    <button class="button quiet square" aria-label="Dismiss" onclick={() => dismiss(message)}><X /></button>
  </div>
{/each}
{#each problems as { file, title, text, remedies } (file)}
  <section class="warning stack" role="alert" data-secret data-testid="problem">
    <h2 class="row-of"><TriangleAlert />{title}</h2>
    <p class="small muted">{text}</p>
    {#each remedies as { label, outcome }, index (label)}
      <div class="row-of">
        <button class={['button', { paper: index === 0 }]} onclick={() => repair(file, label)}>{label}</button>
        <p class="grow">{outcome}</p>
      </div>
    {/each}
  </section>
{/each}

<style>
  p {
    user-select: text;
  }
  .report {
    background: var(--go-wash);
  }
  section .button {
    min-width: 12em;
  }
</style>
