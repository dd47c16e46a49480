<script lang="ts">
  import type { AttemptShown } from '#shared/scuffle/views';
  import FittedText from '../FittedText.svelte';
  import { deedOf } from './words';

  let { turn, fits }: { turn: AttemptShown; fits: [rem: number, lines: number][] } = $props();
</script>

<!-- The name is isolated, or one written right to left would turn the sentence round. -->
<FittedText text={deedOf(turn)} {fits}><bdi dir="auto">{turn.name}</bdi> {turn.doing ?? 'is up'}</FittedText>
