// `@parlour/engine`: what every game shares. A name in this folder is promised to later releases.
export { inEnglish, type Phrase, type Words } from '@parlour/messages';
export { playMove, type Game, type Seat } from '../game.ts';
export {
  carryOptions,
  parseOptions,
  spellOptions,
  tagOptions,
  type Option,
  type Options,
} from '../options.ts';
export { formatRecord, parseRecord, replay, type GameRecord } from '../record.ts';
export { all, fail, ok, ProblemError, unwrap, type Problem, type Result } from '../result.ts';
export { Session, type Platform, type Snapshot, type Wish } from '../session.ts';
export { finish, type Steps } from '../steps.ts';
export { memoryStore, type Entry, type Store } from '../store.ts';
export { fieldsOf, parseChoice, parseName, parseWholeNumber } from '../input.ts';
