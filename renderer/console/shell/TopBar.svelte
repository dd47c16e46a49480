<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import type { Snippet } from 'svelte';
  import icon from '../../ui/art/app-icon.svg';
  import PhonesButton from '../phones/PhonesButton.svelte';
  import PrivacyButton from '../secrets/PrivacyButton.svelte';
  import SoundButton from '../sound/SoundButton.svelte';
  import TvBanner from '../tv/TvBanner.svelte';
  import TvControls from '../tv/TvControls.svelte';
  import { app } from './app.svelte';

  interface Props {
    title: string;
    subtitle: string;
    /** What a screen reader calls a screen that shows no main heading. */
    heading?: string;
    children?: Snippet;
    /** Undo and redo, on screens that have them. */
    history?: Snippet;
  }

  let { title, subtitle, heading, children, history }: Props = $props();
</script>

<header class={['row-of paint-cached', { crowded: children }]}>
  {#if heading}<h1>{heading}</h1>{/if}
  <button class="home row-of" aria-label="Home" title="Home" onclick={() => app.showHome()}>
    <img src={icon} alt="" />
    <span class="grow">
      <span class="name one-line">{title}</span>
      <span class="small muted one-line">{subtitle}</span>
    </span>
  </button>
  <div class="grow row-of own">{@render children?.()}</div>
  <PrivacyButton />
  {@render history?.()}
  <button
    class="button quiet square"
    aria-label="Rules and keys"
    title="Rules and keys (?)"
    onclick={() => (app.helping = true)}
  >
    <BookOpen />
  </button>
  <PhonesButton />
  <SoundButton />
  <TvControls />
</header>
<TvBanner />

<style>
  header {
    height: var(--bar);
    flex: none;
    gap: var(--space-1);
    padding: 0 var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .home {
    width: calc(var(--column-left) - 16px);
    flex: none;
    padding-right: var(--space-2);
    text-align: left;
  }
  h1 {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .own {
    container-type: inline-size;
  }
  img {
    width: var(--control);
  }
  .one-line {
    display: block;
  }
  .name {
    font: 1.25em / 1.2 var(--font-display);
  }
  @media (max-width: 1100px) {
    .crowded .home {
      width: auto;
      padding-right: var(--space-1);
    }
    .crowded .home > span {
      display: none;
    }
  }
</style>
