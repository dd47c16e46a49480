import { z } from 'zod';
import { scenario, type Battle, type Scenario } from '../battle/model';
import { viewer } from './viewer';
import { PAPERS, type Paper } from '../paper';
import { name, step } from '../schemas';
import { nothing, takes } from './request';

export const PRINTING_REQUESTS = {
  /** Reply: null until one has been chosen. */
  'print.paper': takes(nothing).gives<Paper | null>(),
  'print.choose-paper': takes(z.object({ paper: z.enum(PAPERS) })).gives(),
  /** A built-in table or one of the library's scenarios, under the name that it is listed by. */
  'print.scenario': takes(z.object({ reference: name })).gives<Scenario>(),

  /** The scenario as the campaign's flags would make it. The reply names no flag, so it serves any viewer. */
  'print.under-flags': takes(z.object({ scenario })).gives<Scenario>(),
  /** The open battle at a step, as a viewer knows it. */
  'print.battle': takes(z.object({ viewer, step })).gives<Battle>(),
  /** The page sets its own size. `name` and `suffix` suggest the file's name, of which only `name` may be cut short. Reply: the file, or null if none was chosen. */
  'print.pdf': takes(
    z.object({
      name: z.string().max(400),
      suffix: z.string().regex(/^[\w ,'()-]{0,40}$/),
      html: z.string().max(60_000_000),
    }),
  ).gives<string | null>(),
  /** Opens the PDF that was saved last. */
  'print.open': takes(nothing).gives(),
};
