export const COMPUTER_REQUESTS = {};

export interface ComputerReplies {}
