/** See build/bundles/worker-source.mjs. */
declare module '*?worker-source' {
  const source: string;
  export default source;
}
