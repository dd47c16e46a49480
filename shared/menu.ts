export type HelpPage = 'manual' | 'battle' | 'scuffle' | 'keys';

/** What an item of the native menus asks of the console. Most stand for one of its keys. */
export type MenuChoice =
  | { press: string }
  | { go: 'home' | 'armies' | 'scenarios' | 'troops' | 'lab' | 'new-scuffle' }
  | { campaign: 'import' | 'export' }
  | { help: HelpPage }
  | { tour: 'battle' | 'scuffle' };
