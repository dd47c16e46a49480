/** A table's side, in centimetres. */
export const TABLE_SIDE = { least: 20, most: 360 };
export const MOST_PIECES = 500;
export const MOST_CORNERS = 200;
