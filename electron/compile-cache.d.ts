// Electron's Node has these. The installed types are those of Node 20, which the command line must run on.
declare module 'node:module' {
  export function enableCompileCache(folder: string): void;
  export function flushCompileCache(): void;
}
