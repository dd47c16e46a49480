// The real server, on loopback, and devices that speak to it as the phone's page does.
import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Decoder } from '#shared/wire';
import { requestsOn } from '../../ipc/testing/requests';
import { temporaryFolder } from '../../storage/testing/folder';

export const LOOPBACK = { name: 'Table', address: '127.0.0.1', host: 'table.test' };

/** What `requestsOn` needs so that players can be invited. */
export function onLoopback(networks = () => [LOOPBACK]) {
  const pages = temporaryFolder();
  pages.put('index.html', 'The join page');
  return { pages: pages.root, networks };
}

export class Device {
  /** The text of every message that it was sent, but for the answers to pings. */
  heard = [];
  notices = [];
  place = null;
  closedWith = null;
  #decoder = new Decoder();
  #replies = new Map();
  #number = 0;
  #pongs = 0;

  constructor(socket, key) {
    this.socket = socket;
    this.key = key;
    socket.on('message', (data) => this.#hear(String(data)));
    socket.on('close', (code) => (this.closedWith = code));
  }

  /** Rejects if the server refuses the line. */
  static async open({ phones }, headers = {}, key = null) {
    const { url, network } = phones.state;
    const { host, port } = new URL(url);
    const sent = Object.entries({ host, origin: url, ...headers }).filter(([, value]) => value !== undefined);
    const socket = new WebSocket(`ws://${network}:${port}/line`, { headers: Object.fromEntries(sent) });
    onTestFinished(() => socket.terminate());
    const device = new Device(socket, key);
    await once(socket, 'open');
    socket.on('error', () => {});
    return device;
  }

  static async connect(app, key = null) {
    const device = await Device.open(app, {}, key);
    device.say({ say: 'hello', key });
    await device.#until(() => device.place);
    return device;
  }

  static async knock(app, name, seat = null) {
    const device = await Device.connect(app);
    expect(await device.ask({ say: 'join', name, seat })).toEqual({ ok: true, value: null });
    device.id = app.phones.state.players.at(-1).id;
    return device;
  }

  static async seated(app, name, seat) {
    const device = await Device.knock(app, name, seat);
    await app.ask('phones.seat', { device: device.id, seat });
    await device.caughtUp();
    return device;
  }

  get view() {
    return this.place.view;
  }

  say(message) {
    this.socket.send(JSON.stringify(message));
  }

  async ask(message) {
    const number = ++this.#number;
    this.say({ ...message, number });
    await this.#until(() => this.#replies.has(number));
    return this.#replies.get(number);
  }

  /** Gives "done" or "waiting", or the title of the refusal, or the error. */
  async order(order, more = {}) {
    const { value, error } = await this.ask({ say: 'order', stamp: this.place.stamp ?? 'none', order, ...more });
    return error ?? value.refusals?.[0].title ?? value.is;
  }

  /** Waits until it has all that the app has had to say so far. */
  async caughtUp() {
    await new Promise(setImmediate);
    const before = this.#pongs;
    this.say({ say: 'ping' });
    await this.#until(() => this.#pongs > before);
    return this.place;
  }

  async closed() {
    if (!this.closedWith) await once(this.socket, 'close');
    return this.closedWith;
  }

  async #until(isSo) {
    while (!isSo()) await once(this.socket, 'message');
  }

  #hear(text) {
    const message = this.#decoder.decode(text);
    if (message.say === 'pong') return this.#pongs++;
    this.heard.push(text);
    if (message.say === 'key') this.key = message.key;
    if (message.say === 'place') this.place = message.place;
    if (message.say === 'notice') this.notices.push(message.text);
    if (message.say === 'reply') this.#replies.set(message.number, message.result);
  }
}

/** Gives the response, with its `text`. */
export async function fetchFrom({ url, network }, path, options = {}) {
  const { host, port } = new URL(url);
  const request = get({ host: network, port, path, agent: false, ...options, headers: { host, ...options.headers } });
  const [response] = await once(request, 'response');
  return Object.assign(response, { text: Buffer.concat(await response.toArray()).toString() });
}

/** The app on a data folder. Nobody is invited yet. */
export async function openApp(folder = temporaryFolder(), networks = undefined) {
  const app = await requestsOn(folder.store(), undefined, onLoopback(networks));
  onTestFinished(() => app.phones.end());
  const act = async (intent) => expect((await app.ask('game.act', { intent })).verdict.refusals).toEqual([]);
  return { ...app, folder, act, submit: (command) => act({ do: 'submit', command }) };
}
