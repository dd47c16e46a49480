<script lang="ts">
  import { count } from '#shared/words';
  import { ownIn, type DraftOf } from '../draft';
  import type { SidePlay } from '../side-play.svelte';
  import Panel from './Panel.svelte';
  import Summary from './Summary.svelte';

  let { play, command }: { play: SidePlay; command: DraftOf<'plain'>['command'] } = $props();

  const [title, text] = $derived.by((): [string, string] => {
    if (command.do === 'pass') return ['Pass', 'You take no action, and your turn goes on to recovery.'];
    if (command.do === 'set-door') return [command.open ? 'Open the door' : 'Close the door', 'It takes no action.'];
    const freed = ownIn(play.view).filter(({ yellow, red }) => yellow && !red);
    return ['Clear all yellow', `It is your action, and it frees ${count(freed.length, 'unit')}.`];
  });
</script>

<Panel>
  <Summary title="{title}?" {text} />
  {#snippet actions()}
    <button class="button" onclick={play.back}>Back</button>
    <button class="button main" onclick={() => play.give(command)}>{title}</button>
  {/snippet}
</Panel>
