<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    name: string;
    detail: string;
    /** What a click does. */
    action: string;
    current?: boolean;
    onclick: () => void;
  }

  let { name, detail, action, current = false, onclick }: Props = $props();
</script>

<li>
  <button class="card row-of" aria-current={current} {onclick}>
    <span class="initial display" aria-hidden="true">{[...name.replace(/^the /i, '')][0]}</span>
    <span class="grow">
      <!-- Not cut short: copies differ only in their last word. -->
      <b>{name}</b>
      <span class="small muted one-line">{detail}</span>
    </span>
    <span class="row-of action">
      {#if current}<Check />{:else}{action}{/if}
    </span>
  </button>
</li>

<style>
  button {
    width: 100%;
    gap: var(--space-3);
    padding: 0.45em 0.85em 0.45em 0.5em;
    text-align: left;
  }
  button:hover {
    background: var(--raised);
  }
  button[aria-current='true'] {
    background: var(--go-wash);
  }
  .initial {
    display: grid;
    width: 1.65em;
    height: 1.65em;
    flex: none;
    place-items: center;
    border-radius: var(--radius-control);
    background: var(--toon-sky);
    text-transform: uppercase;
  }
  b,
  .one-line {
    display: block;
    overflow-wrap: anywhere;
  }
  .action {
    color: var(--text-2);
    font-weight: 600;
  }
  [aria-current='true'] .action,
  button:hover .action {
    color: var(--go);
  }
</style>
