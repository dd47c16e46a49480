import type { COMPUTER_REQUESTS } from '#shared/api/computer';
import type { Handlers } from '#shared/api/requests';
import type { ComputerPlayer } from '../games/battle/computer-in-session';

export const computerHandlers = (computer: ComputerPlayer): Handlers<typeof COMPUTER_REQUESTS> => ({
  'computer.seat': ({ seats }) => computer.seat(seats),
  'computer.plan': () => computer.plan(),
  'computer.play': ({ ticket }) => computer.play(ticket),
  'computer.suggest': () => computer.suggest(),
  'computer.rest': () => computer.rest(),
});
