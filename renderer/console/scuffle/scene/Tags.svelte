<script lang="ts">
  import type { Twist } from '#shared/scuffle/terms';
  import { freshId, type ScuffleGame } from '../scuffle-game';
  import TagChip from '../TagChip.svelte';
  import AddTag from './AddTag.svelte';
  import ListHeading from './ListHeading.svelte';

  let { game }: { game: ScuffleGame } = $props();

  const add = (name: string, twist: Twist) => void game.submit({ do: 'add-tag', tag: { id: freshId(), name, twist } });
</script>

<ListHeading title="In play" adds="Add a tag">
  {#snippet sheet(close)}<AddTag onadd={(name, twist) => (add(name, twist), close())} />{/snippet}
</ListHeading>
<ul class="tokens" data-testid="tags">
  {#each game.shown.view.scuffle.tags as tag (tag.id)}
    <TagChip {tag} onremove={() => game.submit({ do: 'remove', who: tag.id })} />
  {/each}
</ul>
