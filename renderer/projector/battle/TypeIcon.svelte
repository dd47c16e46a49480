<script lang="ts" module>
  import type { UnitType } from '#shared/battle/terms';

  /** Plain enough to tell apart from across a room, whatever a troop's models look like. */
  const SHAPES: Record<UnitType, string> = {
    I: 'M12 0a3.6 3.6 0 1 0 .01 0M8 8H16Q18.5 8 18.5 11V16H15.8V24H12.7V17.5H11.3V24H8.2V16H5.5V11Q5.5 8 8 8',
    V: 'M7 5H14L15.5 7H24V9.6H16V12H4.5V8ZM4 13H20a4 4 0 0 1 0 8H4a4 4 0 0 1 0-8',
    W: 'M7 1H17L19 4H24V7H19V10L17 12L21.5 16L19.5 21.5H23V24H15L17.2 17L13 12.5H11L6.8 17L9 24H1V21.5H4.5L2.5 16L7 12L5 10V7H0V4H5ZM8.5 4.5V7.5H15.5V4.5Z',
  };

  const urlOf = (type: UnitType): string =>
    `data:image/svg+xml,${encodeURIComponent(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path fill="#b4bddb" d="${SHAPES[type]}"/></svg>`,
    )}`;
</script>

<script lang="ts">
  import { TYPE_NAMES } from '#shared/battle/terms';

  let { type }: { type: UnitType } = $props();
</script>

<!-- A background, since Chromium goes through every SVG in the page for each frame of a drag. -->
<span class="type" role="img" aria-label={TYPE_NAMES[type]} style:background-image="url('{urlOf(type)}')"></span>

<style>
  span {
    display: inline-block;
    width: 0.95rem;
    height: 0.95rem;
    flex: none;
    vertical-align: -0.15rem;
  }
</style>
