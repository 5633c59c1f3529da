export { runArena, type Standing } from '../bulls-and-cows/arena/arena.ts';
export { within } from '../bulls-and-cows/arena/clock.ts';
export { enterTree, type BotQuestion, type Entrant } from '../bulls-and-cows/arena/entrants.ts';
export {
  ARENA_OPTIONS,
  parseArenaRequest,
  type ArenaRequest,
} from '../bulls-and-cows/arena/request.ts';
