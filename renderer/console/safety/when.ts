import { shortDate } from '../campaign/dates';

/** "18 Dec, 22:41". */
export const when = (moment: string): string =>
  `${shortDate(moment)}, ${new Date(moment).toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;
