<script lang="ts">
  import { SITUATION_NAMES, type Situation } from '#shared/scuffle/terms';
  import { SITUATION_COLOURS, SITUATION_ICONS } from './situations';

  let { situation }: { situation: Situation } = $props();

  const Icon = $derived(SITUATION_ICONS[situation]);
</script>

<span style:background={SITUATION_COLOURS[situation]}><Icon size="1.05em" />{SITUATION_NAMES[situation]}</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 0.3em;
    align-items: center;
    padding: 0.1em 0.5em;
    border-radius: 0.45em;
    color: var(--ink);
    font-weight: 800;
    white-space: nowrap;
  }
</style>
