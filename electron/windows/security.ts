import { app, session } from 'electron';

const LOCAL = /^(file|data|blob|devtools):/;

/** Shuts every window off from the network, from other pages and from the machine's devices. Call once the app is ready. */
export function lockDown(): void {
  const { defaultSession } = session;
  // The spellchecker would download dictionaries.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => {
    grant(false);
  });
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) => {
    decide({ cancel: !LOCAL.test(url) });
  });
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      event.preventDefault();
    });
  });
}
