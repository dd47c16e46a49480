import type { Box, Point } from '#shared/geometry/points';

/** By the layout, so that neither an animation nor a picture that is turned on end changes it. */
function cornerOf(element: Element | null): Point {
  if (!(element instanceof HTMLElement)) return [0, 0];
  const [x, y] = cornerOf(element.offsetParent);
  return [x + element.offsetLeft, y + element.offsetTop];
}

/** The boxes of all that is marked `data-covers` on a screen, in the pixels of its board. */
export function coveredOn(screen: HTMLElement, board: HTMLElement): Box[] {
  const [x, y] = cornerOf(board);
  return Array.from(screen.querySelectorAll<HTMLElement>('[data-covers]'), (element) => {
    const [left, top] = cornerOf(element);
    return {
      left: left - x,
      top: top - y,
      right: left - x + element.offsetWidth,
      bottom: top - y + element.offsetHeight,
    };
  }).filter(({ bottom }) => bottom > 0);
}
