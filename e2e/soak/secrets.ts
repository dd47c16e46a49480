import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

/** Every planted word begins so, and nothing else in the app does. */
const MARK = 'Zqx';

/** Plants words that the players must not see, and searches every message that the TV is sent for them. */
export class Secrets {
  readonly leaks: string[] = [];
  messages = 0;
  /** How many planted words went to the TV rightly. If none does, the search is not working. */
  shown = 0;
  #planted = 0;
  /** Each word that is still secret, with what a saved game says once the referee or the rules have revealed it. */
  readonly #secret = new Map<string, RegExp | null>();
  readonly #public = new Set<string>();

  constructor(private readonly night) {}

  /** Must be called after each start, before the TV opens. */
  listen() {
    return this.night.electron.evaluate(({ app }, mark) => {
      globalThis.heard = { messages: 0, words: new Set() };
      app.on('web-contents-created', (_, contents) => {
        const send = contents.send.bind(contents);
        contents.send = (channel, message) => {
          globalThis.heard.messages++;
          for (const [word] of String(message).matchAll(new RegExp(`${mark}[a-z]+\\d{3}`, 'gi')))
            globalThis.heard.words.add(word);
          send(channel, message);
        };
      });
    }, MARK);
  }

  #word(what: string, revealed: RegExp | null = null) {
    const word = `${MARK}${what}${String(++this.#planted).padStart(3, '0')}`;
    this.#secret.set(word, revealed);
    return word;
  }

  #games() {
    return this.night.gameFiles().map((file) => readFileSync(file, 'utf8'));
  }

  async #submit(command: object) {
    const act = (waive: string[]) => this.night.ask('game.act', { intent: { do: 'submit', command, waive } });
    const { refusals } = (await act([])).verdict;
    if (refusals.length > 0) expect((await act(refusals.map(({ id }) => id))).verdict.refusals).toEqual([]);
  }

  /** A unit with a name of its own can join only during set-up, which this then finishes. */
  async plantInBattle() {
    for (const side of ['red', 'blue']) await this.#submit({ do: 'take-ready-force', side });
    const [starter] = (await this.night.ask('roster.list')).rosters[0].roster.profiles;
    const name = this.#word('unit');
    const veteran = { id: name, name, brought: 0 };
    await this.#submit({
      do: 'field-unit',
      side: 'blue',
      veteran,
      profile: { ...starter, name },
      at: [3, 30, 0],
      hidden: true,
    });
    await this.night.saved();
    const { entries } = JSON.parse(this.#games().find((game) => game.includes(name)));
    const { id } = entries.flatMap(({ events }) => events).find(({ unit }) => unit?.profile?.name === name).unit;
    this.#secret.set(name, new RegExp(`"is":"unit-revealed","unit":"${id}"`));
    await this.#submit({ do: 'set-pin', pin: { id: 'planted', at: [8, 45], text: this.#word('pin') } });
    await this.#submit({ do: 'set-notes', notes: this.#word('notes') });
    await this.#submit({ do: 'begin' });
  }

  async plantInScuffle() {
    const open = this.#word('threat');
    this.#secret.delete(open);
    this.#public.add(open);
    await this.#submit({
      do: 'add-threat',
      threat: { id: 'open', name: open, note: this.#word('note'), countdown: null, hidden: false },
    });
    const name = this.#word('threat', /"planted","changes":\{[^}]*"hidden":false/);
    await this.#submit({
      do: 'add-threat',
      threat: { id: 'planted', name, note: this.#word('note'), countdown: 9, hidden: true },
    });
  }

  async plantAtHome() {
    await this.night.ask('journal.note', { id: null, text: this.#word('journal') });
    await this.night.ask('journal.next-time', { text: this.#word('next') });
  }

  /** Judges what the TV has been sent since the last call. */
  async search(after: string) {
    const { messages, words } = await this.night.electron.evaluate(() => {
      const { messages, words } = globalThis.heard;
      globalThis.heard = { messages: 0, words: new Set() };
      return { messages, words: [...words] };
    });
    this.messages += messages;
    for (const word of words) {
      if (this.#public.delete(word)) this.shown++;
      if (!this.#secret.has(word)) continue;
      const revealed = this.#secret.get(word);
      await this.night.saved();
      if (this.#games().some((game) => game.includes(word) && revealed?.test(game))) this.shown++;
      else this.leaks.push(`${word} went to the TV after ${after}`);
      this.#secret.delete(word);
    }
  }
}
