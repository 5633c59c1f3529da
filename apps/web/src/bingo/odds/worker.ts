import { calculateOdds } from '@parlour/engine/internal/bingo';
import { serveOdds } from './serve-odds.ts';

serveOdds(({ format, pattern, question }) => calculateOdds(format, pattern, question));
