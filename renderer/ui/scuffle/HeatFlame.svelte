<svg viewBox="0 0 24 24" aria-hidden="true">
  <path
    d="M12 1.5c1 3.5 2.6 5.3 4.7 7.2C18.8 10.6 20 12.6 20 15a8 8 0 0 1-16 0c0-1.7.6-3.3 1.7-4.5.4 1.5 1.4 2.4 2.6 2.4 1.5 0 2.3-1.2 2.1-2.7C10 7.5 9 5 12 1.5Z"
  />
</svg>

<style>
  svg {
    display: inline-block;
    width: 1.2em;
    height: 1.2em;
    fill: var(--flame, var(--heat));
    vertical-align: -0.2em;
  }
</style>
