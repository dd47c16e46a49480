<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    text: string;
    /** The referee's own. */
    note: string;
    secret: boolean;
    onopen: () => unknown;
    picture: Snippet;
    children?: Snippet;
  }

  let { title, text, note, secret, onopen, picture, children }: Props = $props();
</script>

<li class={['card row-of', { secret }]}>
  <button class="row-of grow" onclick={onopen}>
    <span class="picture">{@render picture()}</span>
    <span class="grow">
      <b class="one-line" dir="auto">{title}</b>
      <span class="muted one-line">{text}</span>
      {#if note}<span class="small secret-text row-of note"><EyeOff /><span class="one-line">{note}</span></span>{/if}
    </span>
  </button>
  {@render children?.()}
</li>

<style>
  li {
    padding: 0.25em 0.6em 0.25em 0.25em;
  }
  li:hover:not(.secret) {
    background: var(--raised);
  }
  button {
    gap: var(--space-3);
    line-height: 1.3;
    text-align: left;
  }
  .picture {
    width: 3em;
    height: 3em;
    flex: none;
  }
  .one-line {
    display: block;
    text-align: left;
  }
  b {
    font-size: var(--size-lead);
  }
  .note {
    gap: var(--space-1);
  }
</style>
