<script lang="ts">
  import { TWISTS, type Twist } from '#shared/scuffle/terms';
  import { capitalise } from '#shared/words';
  import NameForm from '../../campaign/NameForm.svelte';

  let { onadd }: { onadd: (name: string, twist: Twist) => void } = $props();

  let chosen = $state<Twist>('benefit');
</script>

<div class="segments">
  {#each TWISTS as twist (twist)}
    <button class="button" aria-pressed={twist === chosen} onclick={() => (chosen = twist)}>
      {capitalise(twist)}: a step {twist === 'snag' ? 'harder' : 'easier'}
    </button>
  {/each}
</div>
<NameForm label="What is in play" action="Add" focus onsubmit={(name) => onadd(name, chosen)} />
