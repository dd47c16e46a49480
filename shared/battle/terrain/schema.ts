import { z } from 'zod';
import { id } from '../../schemas';
import { piece, table } from '../model';
import { TABLE_SIDE } from './limits';

const side = z.number().positive().max(TABLE_SIDE.most);

/** Only what differs, so that a map's thousands of walls are not saved again with each piece. */
export const tableChange = z
  .object({
    width: side,
    height: side,
    look: table.shape.look,
    /** These replace the ones with the same ids, or are added. */
    terrain: z.array(piece),
    walls: table.shape.walls,
    removed: z.array(id),
  })
  .partial();

export type TableChange = z.infer<typeof tableChange>;
