<script lang="ts">
  import Laptop from '@lucide/svelte/icons/laptop';
  import TvIcon from '@lucide/svelte/icons/tv';
  import type { DisplayShown } from '#shared/tv/state';
  import { app } from '../shell/app.svelte';
  import { ask } from '../shell/client';
  import { keyLabel } from '../shell/keyboard';

  let { displays }: { displays: DisplayShown[] } = $props();

  const HOW_TO_EXTEND =
    'Set your system to extend the desktop: Windows+P on Windows, or Displays in the settings of macOS or Linux.';

  const apart = $derived(displays.filter(({ role }) => role !== 'mirror'));
  const mirror = $derived(displays.find(({ role }) => role === 'mirror'));
  const desktop = $derived.by(() => {
    const all = apart.map(({ bounds }) => bounds);
    const [x, y] = [Math.min(...all.map(({ x }) => x)), Math.min(...all.map(({ y }) => y))];
    const width = Math.max(...all.map((each) => each.x + each.width)) - x;
    return { x, y, width, height: Math.max(...all.map((each) => each.y + each.height)) - y };
  });
  const share = (length: number, whole: number) => `${(100 * length) / whole}%`;
</script>

<h2 class="caption">Click the players’ display</h2>
<div class="desktop" style:--shape={desktop.width / desktop.height}>
  {#each apart as { id, label, bounds, pixels, role } (id)}
    <button
      class="button"
      aria-pressed={role === 'tv' || (role === 'console' && app.status.tv === 'window')}
      aria-label={role === 'console' ? 'In a window on this screen' : `${label}, ${pixels.width} × ${pixels.height}`}
      title={role === 'console' ? 'Open the TV in a window here' : `Fill ${label}`}
      style:left={share(bounds.x - desktop.x, desktop.width)}
      style:top={share(bounds.y - desktop.y, desktop.height)}
      style:width={share(bounds.width, desktop.width)}
      style:height={share(bounds.height, desktop.height)}
      onclick={() => ask('tv.choose', { display: id })}
    >
      {#if role === 'console'}<Laptop />{:else}<TvIcon />{/if}
      <span class="one-line">{role === 'console' ? 'This screen' : label}</span>
      <span class="small one-line">{role === 'console' ? 'in a window' : `${pixels.width} × ${pixels.height}`}</span>
    </button>
  {/each}
</div>
{#if mirror}
  <div class="warning">
    <h3>{mirror.label} mirrors this screen</h3>
    <p>The players see your console, secrets and all. {HOW_TO_EXTEND}</p>
  </div>
{:else if apart.length === 1}
  <p>Only one display is found. Plug the TV in and it appears here.</p>
  <p class="muted">If the TV is showing this console, the two are mirrored. {HOW_TO_EXTEND}</p>
{/if}
<p class="small muted">
  The choice is remembered, and <kbd>{keyLabel('F5')}</kbd> goes straight to it. You can also drag the TV’s window over
  and press
  <kbd>{keyLabel('F11')}</kbd>.
</p>

<style>
  .desktop {
    position: relative;
    width: min(100%, 10em * var(--shape));
    margin-inline: auto;
    aspect-ratio: var(--shape);
  }
  .button {
    position: absolute;
    flex-direction: column;
    gap: 0;
    padding: 0 0.3em;
    border: 2px solid var(--panel);
    overflow: hidden;
  }
  span {
    max-width: 100%;
    flex: none;
  }
</style>
