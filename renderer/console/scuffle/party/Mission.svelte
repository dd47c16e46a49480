<script lang="ts">
  import type { Party } from '#shared/campaign/model';
  import type { PartyChange } from '#shared/campaign/party';
  import NameForm from '../../campaign/NameForm.svelte';
  import InlineText from '../../shell/InlineText.svelte';
  import PopoverButton from '../PopoverButton.svelte';
  import HeatCard from '../scene/HeatCard.svelte';

  let { party, send }: { party: Party; send: (change: PartyChange) => unknown } = $props();

  let restore = $state(true);
</script>

<header class="row-of">
  <h2 class="caption grow">Mission</h2>
  <PopoverButton label="New mission">
    New mission
    {#snippet sheet(close)}
      <NameForm
        label="Name of the new mission"
        action="Begin"
        focus
        optional
        onsubmit={(name) => (send({ do: 'new-mission', name, restore }), close())}
      />
      <label class="row-of"><input type="checkbox" bind:checked={restore} />Restore everyone’s Gumption</label>
      <p class="small muted">Heat goes back to 0.</p>
    {/snippet}
  </PopoverButton>
</header>
<div class="display">
  <InlineText
    label="Mission"
    placeholder="Name the mission"
    value={party.mission}
    onchange={(name) => send({ do: 'name-mission', name })}
  />
</div>
<HeatCard heat={party.heat} onchange={(heat) => send({ do: 'set-heat', heat })} />
