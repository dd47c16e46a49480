import { z } from 'zod';

/** A campaign's standing armies. */
export const armies = z.object({});
