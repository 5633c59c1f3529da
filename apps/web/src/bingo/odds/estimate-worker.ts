// An estimate deals and plays games, which takes far more code than exact odds need.
import { oddsOf } from '@parlour/engine/internal/bingo';
import { serveOdds } from './serve-odds.ts';

serveOdds(({ question }) => oddsOf(question));
