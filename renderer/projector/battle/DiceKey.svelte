<script lang="ts">
  import { UNIT_TYPES } from '#shared/battle/terms';
  import TypeIcon from './TypeIcon.svelte';
</script>

<div data-testid="tv-dice-key">
  <p>
    <span class="lead">Two dice vs</span>
    {#each UNIT_TYPES as type (type)}<TypeIcon {type} />{/each}
  </p>
  <p><span>+ add</span><span><i></i>higher</span><span><i class="down"></i>lower</span></p>
</div>

<style>
  p {
    display: flex;
    height: 0.875rem;
    align-items: center;
    gap: 0.55rem;
    translate: 0 -0.06rem;
    color: var(--text-2);
    font-size: 0.875rem;
    opacity: 0.8;
    white-space: nowrap;
  }
  .lead {
    max-width: 6.25rem;
    flex: 1;
  }
  p > :global(.type) {
    margin-right: 0.22rem;
    scale: 0.85;
  }
  i {
    display: inline-block;
    width: 0.5rem;
    height: 0.45rem;
    margin-right: 0.2rem;
    border-radius: 50% 50% 0 0 / 100% 100% 0 0;
    background: currentcolor;
    corner-shape: bevel;
  }
  .down {
    border-radius: 0 0 50% 50% / 0 0 100% 100%;
  }
</style>
