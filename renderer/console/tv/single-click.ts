/** For a button that toggles, which the second half of a double click would switch back. */
export const singleClick =
  (act: () => unknown) =>
  ({ detail }: MouseEvent): void => {
    if (detail <= 1) act();
  };
