<script lang="ts">
  import type { OpponentSheet } from '#shared/scuffle/model';
  import { ask } from '../../shell/client';
  import OpponentList from '../editors/OpponentList.svelte';
  import QuickOpponent from '../editors/QuickOpponent.svelte';

  let { onadd }: { onadd: (sheet: OpponentSheet, count: number) => void } = $props();

  let name = $state('');
  let form: QuickOpponent;
  let sheets = $state.raw<OpponentSheet[]>([]);

  void ask('scuffle.shelf', {}).then(({ opponents }) => (sheets = opponents));
</script>

<QuickOpponent bind:this={form} bind:name {onadd} />
<div class="scrolls">
  <OpponentList {sheets} search={name} onadd={(sheet) => form.add(sheet)} />
</div>

<style>
  div {
    height: 20em;
  }
</style>
