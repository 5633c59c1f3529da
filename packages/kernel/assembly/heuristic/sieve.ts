// Tells which of 16 guesses may stay within a limit on the score. It takes the rings one by one,
// and the largest nearly always rules out the whole block. It may let too many through, since
// whatever passes is scored exactly.
import { MAX_LENGTH } from '../../src/limits';
import { LANES } from './blocks';
import { size } from './candidates';
import { spend } from './clock';
import { combineLanes, lanesWithin, scaleFor, suitsLanes, weighLanes } from './lanes';
import { combine, isWorstCase, weights } from './measure';
import { Ring, ringCount, rings } from './rings';
import { counts, tallyBulls } from './tally';

/** The most candidates that a byte can count, and the octets of a tally that cannot hold more. */
const MOST_COUNTED = 255;
const BATCH = MOST_COUNTED >> 3;

// A large ring's counts for each number of bulls, and the scores so far.
const totals = new StaticArray<i32>((MAX_LENGTH + 1) * LANES);
const scores = new StaticArray<i64>(LANES);

/** Of some lanes of the tally's `guesses`, those that may be within the limit. */
export function siftGuesses(lanes: i32, limit: i64): i32 {
  if (ringCount === 0) return lanes;
  const fitsBytes = rings[0].size <= MOST_COUNTED && suitsLanes(limit);
  return fitsBytes ? siftInBytes(lanes, limit) : siftByLane(lanes, limit);
}

function siftInBytes(lanes: i32, limit: i64): i32 {
  const scale = scaleFor(limit);
  let score = i8x16.splat(0);
  for (let at = 0; at < ringCount && lanes !== 0; at++) {
    const ring = rings[at];
    if (isWorstCase && weights[ring.size] <= limit) break;
    tallyBulls(ring, 0, (size + 7) >> 3);
    let left = i8x16.splat(<i8>ring.size);
    for (let row = ring.shared * LANES; row > 0; row -= LANES) {
      const count = v128.load(counts + row);
      left = i8x16.sub(left, count);
      score = combineLanes(score, inline.always(weighLanes(count, scale)));
    }
    score = combineLanes(score, inline.always(weighLanes(left, scale)));
    lanes &= lanesWithin(score, (limit - ring.reserved) >> scale);
    spend((size >> 2) + 4);
  }
  return lanes;
}

/** Exact scores, which take little time beside the tally of a large set. */
function siftByLane(lanes: i32, limit: i64): i32 {
  for (let at = 0; at < ringCount && lanes !== 0; at++) {
    const ring = rings[at];
    if (isWorstCase && weights[ring.size] <= limit) break;
    tallyInBatches(ring);
    for (let rest = lanes; rest !== 0; rest &= rest - 1) {
      const lane = ctz(rest);
      let score = at === 0 ? 0 : scores[lane];
      let left = ring.size;
      for (let bulls = ring.shared; bulls > 0; bulls--) {
        const count = totals[bulls * LANES + lane];
        left -= count;
        score = combine(score, weights[count]);
      }
      score = scores[lane] = combine(score, weights[left]);
      lanes &= ~(i32(score > limit - ring.reserved) << lane);
    }
    spend((size >> 2) + LANES);
  }
  return lanes;
}

function tallyInBatches(ring: Ring): void {
  const octets = (size + 7) >> 3;
  for (let from = 0; from < octets; from += BATCH) {
    tallyBulls(ring, from, min(from + BATCH, octets));
    for (let at = LANES; at < (ring.shared + 1) * LANES; at += 4) {
      const four = i32x4.extend_low_i16x8_u(v128.load8x8_u(counts + at));
      const to = changetype<usize>(totals) + 4 * at;
      v128.store(to, from === 0 ? four : i32x4.add(four, v128.load(to)));
    }
  }
}
