/** The IPC channels. They stand apart from the contract so that the preloads bundle nothing else. */
export const CHANNELS = {
  request: 'request',
  requestAtOnce: 'request-at-once',
  open: 'open',
  status: 'status',
  table: 'table',
  tv: 'tv',
  preview: 'preview',
  sound: 'sound',
  mask: 'mask',
  menu: 'menu',
} as const;
