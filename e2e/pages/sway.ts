import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';

const NOBODY = 65534;

const CONFIG = `
xwayland disable
swaybg_command -
output HEADLESS-1 mode 1366x768 position 0 0
output HEADLESS-2 mode 1920x1080 position 1366 0
focus output HEADLESS-1
for_window [title="TV$"] floating enable
`;

export const hasSway = () => spawnSync('swaymsg', ['--version']).status === 0;

/** A private Wayland compositor, with a laptop (HEADLESS-1) and a TV (HEADLESS-2) to its right. */
export class Sway {
  readonly #folder = mkdtempSync(join(tmpdir(), 'sor-sway-'));
  #child!: ChildProcess;

  async start() {
    const config = join(this.#folder, 'config');
    writeFileSync(config, CONFIG);
    // sway refuses to run as root.
    const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
    if (user) chownSync(this.#folder, user.uid, user.gid);
    const headless = { WLR_BACKENDS: 'headless', WLR_HEADLESS_OUTPUTS: '2', WLR_RENDERER: 'pixman' };
    const env = { ...headless, PATH: process.env.PATH, HOME: this.#folder, XDG_RUNTIME_DIR: this.#folder };
    // Nothing is drawn on a GPU, but without this flag sway stops on a machine that has Nvidia's driver.
    this.#child = spawn('sway', ['--unsupported-gpu', '--config', config], { ...user, env, stdio: 'ignore' });
    await expect(() => expect(JSON.parse(this.tell('-t', 'get_outputs'))).toHaveLength(2)).toPass({ timeout: 20_000 });
    return this;
  }

  async stop() {
    if (this.#child.kill()) await once(this.#child, 'exit');
    await rm(this.#folder, { recursive: true, force: true });
  }

  #socket(name: RegExp) {
    return join(this.#folder, readdirSync(this.#folder).find((file) => name.test(file)) ?? 'missing');
  }

  /** What a desktop session gives its programs. */
  get env() {
    const WAYLAND_DISPLAY = this.#socket(/^wayland-\d+$/);
    return { ...process.env, WAYLAND_DISPLAY, XDG_RUNTIME_DIR: this.#folder, XDG_SESSION_TYPE: 'wayland', DISPLAY: '' };
  }

  tell(...words: string[]) {
    return execFileSync('swaymsg', ['--socket', this.#socket(/^sway-ipc/), ...words], {
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  /** Where the compositor has each window, the oldest first. */
  windows() {
    const within = (node) => (node.pid ? [node] : [...node.nodes, ...node.floating_nodes].flatMap(within));
    return JSON.parse(this.tell('-t', 'get_tree'))
      .nodes.flatMap((output) => within(output).map((window) => ({ ...window, output: output.name })))
      .sort((a, b) => a.id - b.id)
      .map(({ output, fullscreen_mode }) => ({ output, fullScreen: fullscreen_mode > 0 }));
  }
}
