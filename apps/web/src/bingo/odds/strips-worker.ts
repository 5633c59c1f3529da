// Strips must be dealt and played, which takes far more code than any other format needs.
import { oddsOf } from '@parlour/engine/internal/bingo';
import { serveOdds } from './serve-odds.ts';

serveOdds(({ question }) => oddsOf(question));
