import type { Roster } from '#shared/battle/model';
import type { ListedRoster } from '#shared/api/troops';
import { STARTER } from '#shared/troops/terms';
import { Draft } from '../editing/draft.svelte';
import { ask } from '../shell/client';
import { freeName } from './roster-edits';

export class OpenRoster extends Draft<Roster> {
  readonly id: string;
  discarded: boolean;

  constructor({ id, roster, discarded, history }: ListedRoster) {
    super(roster, history, {
      save: (changed, merge) => ask('roster.save', { id, roster: changed, merge }),
      travel: (direction) => ask('roster.travel', { id, direction }),
    });
    this.id = id;
    this.discarded = $state(discarded);
  }

  get isStarter(): boolean {
    return this.id === STARTER;
  }
}

export class RosterLibrary {
  all: OpenRoster[];
  open: OpenRoster | undefined;
  /** What was last done, and how to take it back if undo does not. */
  news = $state.raw<{ text: string; undo?: () => unknown } | null>(null);
  #creating = false;

  private constructor(
    rosters: OpenRoster[],
    readonly faults: string[],
    wanted?: string,
  ) {
    this.all = $state.raw(rosters);
    // The user's own rosters are preferred to the starter roster.
    const kept = rosters.filter(({ discarded }) => !discarded);
    this.open = $state.raw(kept.find(({ id }) => id === wanted) ?? kept[1] ?? kept[0]);
  }

  static async load(wanted?: string): Promise<RosterLibrary> {
    const { rosters, faults } = await ask('roster.list', {});
    return new RosterLibrary(
      rosters.map((listed) => new OpenRoster(listed)),
      faults,
      wanted,
    );
  }

  show(roster: OpenRoster | undefined): void {
    this.open = roster;
    this.news = null;
  }

  async create({ name, profiles }: Roster): Promise<void> {
    if (this.#creating) return;
    this.#creating = true;
    try {
      const taken = this.all.filter(({ discarded }) => !discarded).map(({ value }) => value);
      const roster = { name: freeName(name, taken), profiles };
      const id = await ask('roster.create', { roster });
      const created = new OpenRoster({ id, roster, discarded: false, history: { undo: null, redo: null } });
      this.all = [...this.all, created];
      this.show(created);
    } finally {
      this.#creating = false;
    }
  }

  async setDiscarded(roster: OpenRoster, discarded: boolean): Promise<void> {
    await ask('roster.discard', { id: roster.id, discarded });
    roster.discarded = discarded;
    this.show(discarded ? this.all[0] : roster);
    if (!discarded) return;
    this.news = { text: `“${roster.value.name}” is discarded.`, undo: () => this.setDiscarded(roster, false) };
  }
}
