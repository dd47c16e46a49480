import { clamp } from '#shared/clamp';
import { MOST_HEAT } from '#shared/scuffle/terms';

const FULL_GUMPTION = 3;
const MOST_DAMAGE = 14;

/**
 * The ledger's rule, as plainly as it can be put: one list of effects in the order that they happened, of which those
 * that are not undone are applied afresh. It follows each hero's Gumption, Heat, the mission, one unit's damage and
 * kills, the option of veterans, which of Blue's units are fit to fight, and the flags.
 */
export class Model {
  #effects = [];
  /** For each game and each screen with an undo, how many of its steps stand. */
  cursors = { home: 0, armies: 0, plan: 0 };

  /** The ids of Blue's first units. */
  raised = [];

  /** A mission is known by this count at its beginning. */
  get time() {
    return this.#effects.length;
  }

  get state() {
    const state = { crew: { quinn: 3, sandy: 3, jimmy: 3 }, heat: 0, mission: '', missionBegan: -1, damage: 0 };
    Object.assign(state, { kills: 0, hasVeterans: false, fit: this.raised, flags: {} });
    this.#effects.forEach((each, time) => this.stands(each) && each.effect(state, time));
    return state;
  }

  /** For what `add` gave. */
  stands({ owner, step, isDropped }) {
    return !isDropped && step <= this.cursors[owner];
  }

  /** A new step takes the place of any that were undone. */
  add(owner, effect = () => {}, step = this.cursors[owner] + 1) {
    for (const each of this.#effects) if (each.owner === owner && each.step >= step) each.isDropped = true;
    this.#effects.push({ owner, step, effect });
    this.cursors[owner] = step;
    return this.#effects.at(-1);
  }

  travel(owner, direction) {
    const steps = this.#effects.filter((each) => each.owner === owner && !each.isDropped).length;
    this.cursors[owner] = clamp(this.cursors[owner] + (direction === 'undo' ? -1 : 1), 0, steps);
  }
}

export const joins = (who) => (state) => void (state.crew[who] ??= FULL_GUMPTION);
export const leaves = (who) => (state) => void Reflect.deleteProperty(state.crew, who);

export const gains = (who, by) => (state) => {
  if (who in state.crew) state.crew[who] = clamp(state.crew[who] + by, 0, FULL_GUMPTION);
};

/** Heat that belongs to a time is gone once a later mission has begun. */
export const heats =
  (by, time = Infinity) =>
  (state) => {
    if (time > state.missionBegan) state.heat = clamp(state.heat + by, 0, MOST_HEAT);
  };

export const beginsMission = (mission) => (state, time) =>
  Object.assign(state, { mission, missionBegan: time, heat: 0 });
export const namesMission = (mission) => (state) => Object.assign(state, { mission });

export const damages = (by) => (state) => void (state.damage = clamp(state.damage + by, 0, MOST_DAMAGE));
export const scores = (kills) => (state) => void (state.kills += kills);
export const switchesVeterans = (hasVeterans) => (state) => Object.assign(state, { hasVeterans });
export const loses = (unit) => (state) => void (state.fit = state.fit.filter((each) => each !== unit));
export const recruits = (unit) => (state) => void (state.fit = [...state.fit, unit]);

export const flags =
  ({ flag, on }) =>
  (state) => {
    if (on) state.flags[flag] = true;
    else Reflect.deleteProperty(state.flags, flag);
  };

/** What follows from a game counts only while it `holds`. */
export const whileIt = (holds, effect) => (state, time) => holds() && effect(state, time);

export const all = (effects) => (state, time) => effects.forEach((effect) => effect(state, time));
