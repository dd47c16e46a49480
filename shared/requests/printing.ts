import { z } from 'zod';
import type { Design } from '../battle/model';
import { PAPERS, type Paper } from '../paper';
import { name } from '../schemas';

export const PRINTING_REQUESTS = {
  'print.paper': z.object({}),
  'print.choose-paper': z.object({ paper: z.enum(PAPERS) }),
  /** A built-in table or one of the library's scenarios, under the name that it is listed by. */
  'print.design': z.object({ scenario: name }),
  /** The page sets its own size. `name` and `suffix` suggest the file's name, of which only `name` may be cut short. */
  'print.pdf': z.object({
    name: z.string().max(400),
    suffix: z.string().regex(/^[\w ,'()-]{0,40}$/),
    html: z.string().max(60_000_000),
  }),
  /** Opens the PDF that was saved last. */
  'print.open': z.object({}),
};

export interface PrintingReplies {
  /** Null until one has been chosen. */
  'print.paper': Paper | null;
  'print.choose-paper': null;
  'print.design': Design;
  /** The file, or null if none was chosen. */
  'print.pdf': string | null;
  'print.open': null;
}
