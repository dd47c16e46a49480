<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { Twist } from '#shared/scuffle/terms';
  import { TWIST_NAMES } from './words';

  let { twist, text = `with a ${TWIST_NAMES[twist]}` }: { twist: Twist; text?: string } = $props();

  const Icon = $derived(twist === 'snag' ? TriangleAlert : Sparkles);
</script>

<span class={['chip', twist]}><Icon size="1em" /><span class="words" dir="auto">{text}</span></span>

<style>
  .chip {
    display: flex;
    gap: 0.3em;
    align-items: center;
    width: fit-content;
    max-width: 100%;
    padding: 0.04em 0.45em;
    border: 0.1em solid var(--ink);
    border-radius: 0.45em;
    background: var(--go);
    color: var(--ink);
  }
  .words {
    display: -webkit-box;
    min-width: 0;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .snag {
    background: var(--heat);
  }
</style>
