<script lang="ts">
  import type { OpponentSheet } from '#shared/scuffle/model';
  import { hiding } from '#shared/scuffle/sheets';
  import { ask } from '../../shell/client';
  import OpponentList from '../editors/OpponentList.svelte';
  import QuickOpponent from '../editors/QuickOpponent.svelte';

  let { onadd }: { onadd: (sheet: OpponentSheet) => void } = $props();

  let name = $state('');
  let hidden = $state(false);
  let sheets = $state.raw<OpponentSheet[]>([]);

  void ask('scuffle.shelf', {}).then(({ opponents }) => (sheets = opponents));
</script>

<QuickOpponent bind:name bind:hidden {onadd} />
<div class="scrolls">
  <OpponentList {sheets} search={name} onadd={(sheet) => onadd(hidden ? { ...sheet, ...hiding(sheet) } : sheet)} />
</div>

<style>
  div {
    height: 24em;
  }
</style>
