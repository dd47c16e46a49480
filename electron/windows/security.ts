import { isAbsolute, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, type Event, type Session } from 'electron';
import { PICTURE_SCHEME } from '#shared/pictures';

const IN_MEMORY = new RegExp(`^(data|blob|devtools|${PICTURE_SCHEME}):`);

/** The only folder whose files a window may load. */
export const pagesFolder = (): string => join(app.getAppPath(), 'out', 'renderer');

function mayLoad(url: string): boolean {
  if (IN_MEMORY.test(url)) return true;
  try {
    const within = relative(pagesFolder(), fileURLToPath(url));
    return !within.startsWith('..') && !isAbsolute(within);
  } catch {
    return false;
  }
}

const refuse = (event: Event): void => event.preventDefault();

/** Shuts a session's windows off from the network, the disk and the machine's devices. */
export function lockDown(session: Session): Session {
  // The spellchecker would download dictionaries.
  session.setSpellCheckerLanguages([]);
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  session.setPermissionRequestHandler((_contents, _permission, grant) => {
    grant(false);
  });
  session.webRequest.onBeforeRequest(({ url }, decide) => {
    decide({ cancel: !mayLoad(url) });
  });
  return session.on('will-download', refuse);
}

/** Keeps every window on the page that it was opened with, and off the network. Call it before the app is ready. */
export function confineWindows(): void {
  // WebRTC and preconnecting make no request that a session could cancel. This stops their TCP, and the policy their UDP.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.on('web-contents-created', (_, contents) => {
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', refuse).on('will-redirect', refuse).on('will-attach-webview', refuse);
  });
}
