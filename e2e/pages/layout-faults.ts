/**
 * Runs in the page. Names whatever spills sideways, and each control that is out of view or covered.
 * A control may be scrolled out of its list, unless it is the main button.
 */
export async function layoutFaults(scope: Element) {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const name = (each) => (each.ariaLabel ?? each.textContent).trim().slice(0, 40) || each.className;
  const scrolls = (each) =>
    /auto|scroll/.test(getComputedStyle(each).overflow) &&
    (each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth);
  const inList = (each) => each !== null && (scrolls(each) || inList(each.parentElement));

  function isInView(control) {
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const edges = [
      [left + 3, y],
      [right - 3, y],
      [x, top + 3],
      [x, bottom - 3],
    ];
    return width < 8 || edges.every(([across, down]) => control.contains(document.elementFromPoint(across, down)));
  }

  const boxes = [...scope.querySelectorAll('.scrolls, header, main')].filter((each) => each.checkVisibility());
  const spilling = [document.documentElement, scope, ...boxes].filter(
    (each) => each.scrollWidth > each.clientWidth + 1 && getComputedStyle(each).overflowX !== 'auto',
  );
  const lost = [...scope.querySelectorAll('button, input, select, textarea')]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest('[data-board]'))
    .filter((each) => (each.matches('.main') || !inList(each.parentElement)) && !isInView(each));
  return [
    ...spilling.map((each) => `spills sideways: ${each.localName} “${name(each)}”`),
    ...lost.map((each) => `out of view or covered: “${name(each)}”`),
  ];
}
