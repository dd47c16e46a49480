import { flushSync, mount, unmount, type Component } from 'svelte';

/** Nothing in the page may run, or load anything but pictures and its own fonts, whatever its text says. */
const POLICY = "default-src 'none'; img-src data: picture:; font-src data:; style-src 'unsafe-inline'";

/** A component as one HTML file. It is built as a document, so names and notes stay text. */
export function documentOf<Props extends Record<string, unknown>>(
  title: string,
  style: string,
  Body: Component<Props>,
  props: Props,
): string {
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = 'en';
  page.head.insertAdjacentHTML(
    'afterbegin',
    `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>${style}</style>`,
  );
  const target = document.createElement('div');
  const body = mount(Body, { target, props });
  flushSync();
  page.body.append(target.cloneNode(true));
  void unmount(body);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}
