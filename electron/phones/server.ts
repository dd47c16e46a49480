import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { WebSocketServer, type WebSocket } from 'ws';
import { LIMITS, LINE_PATH, PICTURES_PATH } from '#shared/phones/limits';
import { RateLimit } from './rate-limit';
import type { NamedNetwork } from './host';
import { isLocal } from './networks';

const TIMEOUT_MS = 10_000;
const FAREWELL_MS = 200;
/** Opening a line counts as this many requests, since each line has a limit on messages of its own. */
const LINE_COST = 8;
const MOST_ADDRESSES = 1024;
const PICTURE = new RegExp(`^${PICTURES_PATH}/([\\w-]+)/([\\w.]+)$`);

interface Served {
  pages: string;
  /** The file of a picture, or null if the holder of this pass may not have it. */
  picture: (pass: string, picture: string) => string | null;
  onLine: (socket: WebSocket, address: string) => void;
  onError: (error: unknown) => void;
}

export interface Listening {
  address: string;
  port: number;
  url: string;
  close: () => Promise<void>;
}

const headersFor = (host: string): Map<string, string> =>
  new Map([
    [
      'Content-Security-Policy',
      `default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self'; connect-src 'self' ws://${host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`,
    ],
    ['Cross-Origin-Resource-Policy', 'same-origin'],
    ['Referrer-Policy', 'no-referrer'],
    ['X-Content-Type-Options', 'nosniff'],
    ['Cache-Control', 'no-store'],
  ]);

/** sirv leaves a file open if its reader goes away, and enough of those would stop the app from saving. */
function closeFileWith(request: IncomingMessage, response: ServerResponse): void {
  response.once('pipe', (file: Readable) => {
    file.on('error', () => response.destroy());
    request.once('close', () => file.destroy());
  });
}

async function sendPicture(locate: () => string | null, response: ServerResponse): Promise<void> {
  const file = locate();
  const bytes = file === null ? null : await readFile(file).catch(() => null);
  if (bytes) response.writeHead(200, { 'Content-Type': 'image/webp', 'Cache-Control': 'private, max-age=43200' });
  else response.writeHead(404);
  response.end(bytes);
}

/** Serves the phone's page, its pictures and its line, on one address. Rejects if it cannot listen there. */
export async function listenOn(network: NamedNetwork, wantedPort: number, served: Served): Promise<Listening> {
  const page = sirv(served.pages, {
    gzip: true,
    setHeaders(response, path) {
      // These are named by their content.
      if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });
  const server = createServer({
    headersTimeout: TIMEOUT_MS,
    requestTimeout: TIMEOUT_MS,
    connectionsCheckingInterval: TIMEOUT_MS,
    maxHeaderSize: 8192,
  });
  server.maxConnections = LIMITS.connections;
  server.timeout = 3 * TIMEOUT_MS;
  await once(server.listen(wantedPort, network.address), 'listening');

  const { port } = server.address() as AddressInfo;
  const host = `${network.host ?? network.address}:${port}`;
  const url = `http://${host}`;
  const lines = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes, path: LINE_PATH });
  const sockets = new Set<Socket>();
  const rateLimits = new Map<string, RateLimit>();

  /** The HTTP status that refuses a request, or null. Checking Origin stops other sites, and Host stops DNS rebinding. */
  function objectionTo({ headers, method, socket }: IncomingMessage, cost = 1): number | null {
    const address = socket.remoteAddress ?? '';
    if (rateLimits.size > MOST_ADDRESSES) rateLimits.clear();
    const rateLimit = rateLimits.get(address) ?? new RateLimit(LIMITS.requests);
    rateLimits.set(address, rateLimit);
    if (!rateLimit.spend(cost)) return 429;
    if (headers.host !== host || (headers.origin ?? url) !== url) return 403;
    return method === 'GET' ? null : 405;
  }

  server.on('error', served.onError);
  server.on('connection', (socket) => {
    const { remoteAddress = '' } = socket;
    const fellows = [...sockets].filter((other) => other.remoteAddress === remoteAddress);
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    if (!isLocal(remoteAddress) || fellows.length >= LIMITS.connectionsPerAddress) socket.destroy();
  });
  server.on('request', (request, response) => {
    response.setHeaders(headersFor(host));
    const objection = objectionTo(request);
    const [, pass, picture] = PICTURE.exec(request.url ?? '') ?? [];
    // sirv throws on a range that runs backwards, and the page needs none.
    delete request.headers.range;
    closeFileWith(request, response);
    if (objection) response.writeHead(objection, { Connection: 'close' }).end();
    else if (pass && picture)
      sendPicture(() => served.picture(pass, picture), response).catch((error: unknown) => {
        response.destroy();
        served.onError(error);
      });
    else page(request, response);
  });
  server.on('upgrade', (request, socket, head) => {
    const objection = objectionTo(request, LINE_COST) ?? (request.headers.origin === url ? null : 403);
    socket.on('error', () => socket.destroy());
    if (objection) socket.end(`HTTP/1.1 ${objection} Refused\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    else lines.handleUpgrade(request, socket, head, (line) => served.onLine(line, request.socket.remoteAddress ?? ''));
  });

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close');
    // A line that is being closed has a moment to say why.
    const cutting = setTimeout(() => sockets.forEach((socket) => socket.destroy()), FAREWELL_MS);
    await closed;
    clearTimeout(cutting);
  }

  return { address: network.address, port, url, close };
}
