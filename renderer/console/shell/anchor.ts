/** A point or a box of the window, in pixels, and the side of it on which a popover opens. */
export interface Anchor {
  x: number;
  y: number;
  width?: number;
  height?: number;
  /** Without it, the popover's top left corner is at the point. */
  side?: 'under' | 'left' | 'right';
}

/** The box as it is now, and not the element: an edit may move a card, and its popover must stay under the pointer. */
function boxOf(element: Element): Anchor {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

/** Under the control that was pressed. */
export const under = ({ currentTarget }: { currentTarget: HTMLElement }): Anchor => ({
  ...boxOf(currentTarget),
  side: 'under',
});

/** Beside the card that holds the control, on the side with more room, so that the card stays in view. */
export function beside({ currentTarget }: { currentTarget: HTMLElement }): Anchor {
  const box = boxOf(currentTarget.closest('li') ?? currentTarget);
  return { ...box, side: box.x > window.innerWidth / 2 ? 'left' : 'right' };
}
