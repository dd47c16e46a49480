import { nightOf } from '#shared/campaign/journal';

// By hand: the first use of Intl takes tens of milliseconds, and this is on the first screen.
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** "18 Dec", with the year if it is not this one. */
export function shortDate(moment: string): string {
  const date = new Date(moment);
  const year = date.getFullYear() === new Date().getFullYear() ? '' : ` ${date.getFullYear()}`;
  return `${date.getDate()} ${MONTHS[date.getMonth()] ?? ''}${year}`;
}

/** The same for a game, which the journal counts to the evening before if it ran past midnight. */
export const shortNight = (moment: string): string => shortDate(`${nightOf(moment)}T12:00`);
