import type { Region } from './geometry/polygons';

/** How to make a picture that holds only a part of another. `source` covers a table of this size in centimetres. */
export interface Masking {
  source: string;
  width: number;
  height: number;
  revealed: Region;
}
