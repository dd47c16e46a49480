<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import { cubicInOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import { boxesMeet, intersectionOf, type Box } from '#shared/geometry/points';
  import { isInk } from '#shared/overlay';
  import Board from '../board/Board.svelte';
  import { atScale, centredOn, framing, type Frame } from '../board/camera';
  import { deduplicate } from '../board/deduplicate';
  import { motion } from '../ui/motion.svelte';
  import { boardMarks } from './overlay/marks';
  import { remPixels } from './rem';
  import { showing } from './showing.svelte';

  interface Props extends Pick<ComponentProps<typeof Board>, 'scene' | 'marks' | 'action' | 'covered'> {
    /** All that there is to see of the table, if that is only a part of it. */
    within?: Box;
  }

  let { scene, marks = [], action, covered, within }: Props = $props();

  const GLIDE_MS = 400;
  /** Small enough to leave a miniature its base, and large enough to read from a chair. */
  const BADGE_CM = 1.5;

  const sameBox = deduplicate<Box>();
  const { trueScale, pixelsPerCm } = $derived(showing.look);
  const { width, height } = $derived(scene.table);
  const shared = $derived(boardMarks(scene, showing.overlay));
  const wanted = $derived.by(() => {
    const { focus } = showing;
    if (!within) return focus ?? { left: 0, top: 0, right: width, bottom: height };
    return sameBox(focus && boxesMeet(focus, within) ? intersectionOf(focus, within) : within);
  });
  const focus = new Tween(
    untrack(() => wanted),
    { easing: cubicInOut },
  );
  let skips = untrack(() => motion.skips);

  $effect.pre(() => {
    const atOnce = motion.reduced || motion.skips !== skips || wanted === untrack(() => focus.current);
    const box = wanted;
    skips = motion.skips;
    untrack(() => void focus.set(box, { duration: atOnce ? 0 : GLIDE_MS }));
  });

  const aim = (frame: Frame) =>
    trueScale ? atScale(frame, pixelsPerCm, trueScale.centre) : (within ? centredOn : framing)(frame, focus.current);
</script>

<Board
  scene={showing.ahead ?? scene}
  marks={[...marks, ...shared]}
  ink={showing.overlay.filter(isInk)}
  {action}
  {covered}
  {aim}
  badge={trueScale ? BADGE_CM * pixelsPerCm : 1.25 * remPixels()}
  outlines={trueScale !== null}
  references={showing.view.kind === 'battle'}
/>
