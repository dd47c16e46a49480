import { app, type Session } from 'electron';
import { PICTURE_SCHEME } from '#shared/pictures';

const LOCAL = new RegExp(`^(file|data|blob|devtools|${PICTURE_SCHEME}):`);

/** Shuts a session's windows off from the network and from the machine's devices. */
export function lockDown(session: Session): void {
  // The spellchecker would download dictionaries.
  session.setSpellCheckerLanguages([]);
  session.setPermissionCheckHandler(() => false);
  session.setPermissionRequestHandler((_contents, _permission, grant) => {
    grant(false);
  });
  session.webRequest.onBeforeRequest(({ url }, decide) => {
    decide({ cancel: !LOCAL.test(url) });
  });
}

/** Keeps every window on the page that it was opened with. */
export function forbidNavigation(): void {
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      event.preventDefault();
    });
  });
}
