import type { Change } from '#shared/scuffle/commands';
import type { ScuffleEvent } from '#shared/scuffle/events';
import { mapChanged } from '#shared/scuffle/map/changes';
import type { Scuffle } from '#shared/scuffle/model';

const edit = <T extends { id: string }>(items: readonly T[], id: string, changes: Partial<NoInfer<T>>): T[] =>
  items.map((item) => (item.id === id ? { ...item, ...changes } : item));

const without = <T extends { id: string }>(items: readonly T[], id: string): T[] =>
  items.filter((item) => item.id !== id);

function changed(scuffle: Scuffle, change: Change): Partial<Scuffle> {
  const { heroes, opponents, threats, goals, characters, speaking, tags } = scuffle;
  switch (change.do) {
    case 'add-hero': {
      const hero = { ...change.hero, present: true };
      return { heroes: heroes.some(({ id }) => id === hero.id) ? edit(heroes, hero.id, hero) : [...heroes, hero] };
    }
    case 'add-opponent':
      return { opponents: [...opponents, change.opponent] };
    case 'add-threat':
      return { threats: [...threats, change.threat] };
    case 'add-goal':
      return { goals: [...goals, change.goal] };
    case 'add-character':
      return { characters: [...characters, change.character] };
    case 'add-tag':
      return { tags: [...tags, change.tag] };
    case 'edit-hero':
      return { heroes: edit(heroes, change.who, change.changes) };
    case 'edit-opponent':
      return { opponents: edit(opponents, change.who, change.changes) };
    case 'edit-threat':
      return { threats: edit(threats, change.who, change.changes) };
    case 'edit-goal':
      return { goals: edit(goals, change.who, change.changes) };
    case 'edit-character':
      return { characters: edit(characters, change.who, change.changes) };
    case 'remove':
      return {
        heroes: edit(heroes, change.who, { present: false }),
        opponents: without(opponents, change.who),
        threats: without(threats, change.who),
        goals: without(goals, change.who),
        characters: without(characters, change.who),
        speaking: speaking?.who === change.who ? null : speaking,
        tags: without(tags, change.who),
      };
    case 'place':
    case 'set-map':
    case 'reveal':
    case 'cover':
    case 'size-markers':
      return mapChanged(scuffle, change);
    case 'set-scene':
      return change.changes;
    case 'set-heat':
      return { heat: change.heat };
    case 'catch-up':
      return { heroes: change.heroes, heat: change.heat, ladder: change.ladder };
    case 'set-ending':
      return { ending: change.ending };
  }
}

export function apply(scuffle: Scuffle, event: ScuffleEvent): Scuffle {
  switch (event.is) {
    case 'round-began':
      return { ...scuffle, round: event.round, outlook: event.outlook, rolls: event.rolls, turns: [], inRound: true };
    case 'lined-up':
      return { ...scuffle, waiting: event.waiting };
    case 'turn-taken': {
      const { turn } = event;
      const turns = [...scuffle.turns.filter(({ hero }) => hero !== turn.hero), turn];
      const waiting = scuffle.waiting.filter((id) => id !== turn.hero);
      return { ...scuffle, turns, last: turn, waiting, speaking: null };
    }
    case 'gumption-set': {
      const { who, gumption } = event;
      return {
        ...scuffle,
        heroes: edit(scuffle.heroes, who, { gumption }),
        opponents: edit(scuffle.opponents, who, { gumption }),
      };
    }
    case 'set-out':
      return { ...scuffle, markers: [...scuffle.markers, ...event.markers] };
    case 'round-ended':
      return { ...scuffle, inRound: false };
    case 'counted-down':
      return { ...scuffle, threats: edit(scuffle.threats, event.threat, { countdown: event.left }) };
    case 'progressed':
      return { ...scuffle, goals: edit(scuffle.goals, event.goal, { filled: event.filled }) };
    case 'spoke':
      // The scene has moved on from its last check.
      return { ...scuffle, speaking: event.speech, turns: [] };
    case 'unmasked': {
      const { who, name, portrait } = event;
      return { ...scuffle, opponents: edit(scuffle.opponents, who, { name, portrait, alias: null }) };
    }
    case 'changed':
      return { ...scuffle, ...changed(scuffle, event.change) };
  }
}
