import type { Steps } from '../../steps.ts';
import type { Format } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';
import { columnSize } from '../tickets/arrangements.ts';
import { binomials, listStates, meanByState } from './shared-draw.ts';
import { countWinningSets, oneTicketOdds } from './winning-sets.ts';

const STATES_PER_STEP = 20_000;

/** What is left to add once a win is this sure is lost in a double. */
const NEGLIGIBLE = 1e-17;

/**
 * The exact chance that one of `own` square tickets wins no later than any of the `others`, if all
 * are dealt independently. It sums, over each call, the chance that nobody had won before it and
 * that one of ours wins on it.
 */
export function firstOrTied(
  format: Format,
  pattern: Pattern,
  own: number,
  others: number,
): Steps<number> {
  const onCall = (wonBefore: number, wonAfter: number): number =>
    wonBefore === wonAfter
      ? 0
      : ((1 - wonBefore) ** own - (1 - wonAfter) ** own) * (1 - wonBefore) ** others;
  return (format.fingerprint ? sumOverCalls : sumOverStates)(format, pattern, onCall);
}

type OnCall = (wonBefore: number, wonAfter: number) => number;

/** A deck's items may stand in any column, so every draw of a length is as good for a card. */
function* sumOverCalls(format: Format, pattern: Pattern, onCall: OnCall): Steps<number> {
  const chanceBy = oneTicketOdds(format, pattern);
  let sum = 0;
  for (let call = 1, before = 0; onCall(before, 1) > NEGLIGIBLE; call++) {
    const after = chanceBy(call).probability;
    sum += onCall(before, after);
    before = after;
    yield call / format.balls;
  }
  return sum;
}

/** As in `sharedDraw`, tickets are independent once it is known how many balls each column has had. */
function* sumOverStates(format: Format, pattern: Pattern, onCall: OnCall): Steps<number> {
  const size = columnSize(format);
  const { counts, heights } = countWinningSets(format, pattern);
  yield 0;
  const won = meanByState(counts, heights, size);
  yield 0;
  const [draws, calls] = listStates(format.columns.length, size);
  const drawsOfSize = binomials(format.balls);
  let sum = 0;
  for (let state = 1; state < won.length; state++) {
    // Each of the state's balls is as likely to have come last.
    const perBall = draws[state]! / drawsOfSize[calls[state]!]! / calls[state]!;
    for (let stride = 1; stride <= state; stride *= size + 1) {
      const inColumn = ((state / stride) | 0) % (size + 1);
      if (inColumn > 0) sum += perBall * inColumn * onCall(won[state - stride]!, won[state]!);
    }
    if (state % STATES_PER_STEP === 0) yield state / won.length;
  }
  return sum;
}
