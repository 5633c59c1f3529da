// Exact odds for many cards of a deck under one draw.
//
// Any item may be in any cell, so only the number of calls matters, and the cards would be
// independent if a series did not keep their items apart. It uses every set of items equally often,
// and a random few of them once more. Choosing those few is choosing each set with the same small
// chance, given that the right number come up: one coefficient of a product with a factor for each
// set, which a Fourier sum picks out.
import type { Format } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';
import type { FirstWin } from './shared-draw.ts';
import { winningSetsBySize } from './winning-sets.ts';

/** The sets of items that have had one number of hits. */
interface Kind {
  readonly sets: number;
  /** The chance that a card of such a set has won. */
  readonly won: number;
  /** The chance that it did so on the last call. */
  readonly justWon: number;
}

/** The chance that no card has won, and that just one has, on the last call. */
type Chances = [none: number, alone: number];

interface Spread {
  /** How many cards every set is on. */
  readonly copies: number;
  /** How many sets are on one more, and their share of all. */
  readonly extra: number;
  readonly share: number;
}

/** Below this, wins all but never coincide, and their sum has more true digits than the product. */
const RARE = 1e-7;

/** A chance that no figure would show. */
const UNSEEN = 1e-10;

/** What a double loses beside 1. */
const NEGLIGIBLE = 1e-15;

export function deckDraw(format: Format, pattern: Pattern, cards: number): FirstWin {
  const winning = winningSetsBySize(format, pattern);
  const cells = winning.length - 1;
  const chances = winning.map((count, hits) => count / ways(cells, hits));
  const sets = ways(format.balls, cells);
  const chancesOf =
    cards ** 2 / sets < UNSEEN ? independently(cards, sets) : keptApart(cards, sets);
  const curve = [0];
  let wonAlone = 0;
  for (let call = 1; call <= format.balls; call++) {
    const kinds = chances.map((won, hits) => ({
      sets: ways(call, hits) * ways(format.balls - call, cells - hits),
      won,
      justWon: (hits / call) * (won - (chances[hits - 1] ?? 0)),
    }));
    const [none, alone] = curve.at(-1) === 1 ? [0, 0] : chancesOf(kinds);
    const expected = (cards * totalOf(kinds, 'won')) / sets;
    curve.push(expected < RARE ? expected : none < 100 * NEGLIGIBLE ? 1 : 1 - none);
    wonAlone += alone;
  }
  return { curve, tieRate: wonAlone < UNSEEN ? 1 : Math.max(0, 1 - wonAlone) };
}

/** For so many sets that cards would never have shared one anyway. */
function independently(cards: number, sets: number): (kinds: readonly Kind[]) => Chances {
  return (kinds) => {
    const lost = 1 - totalOf(kinds, 'won') / sets;
    return [lost ** cards, (cards * totalOf(kinds, 'justWon') * lost ** (cards - 1)) / sets];
  };
}

function keptApart(cards: number, sets: number): (kinds: readonly Kind[]) => Chances {
  const extra = cards % sets;
  const spread = { copies: Math.floor(cards / sets), extra, share: extra / sets };
  const [whole] = sumUp([{ sets, won: 0, justWon: 0 }], spread);
  return (kinds) => {
    const [none, alone] = sumUp(
      kinds.filter((kind) => kind.sets > 0),
      spread,
    );
    return [none / whole, alone / whole];
  };
}

function totalOf(kinds: readonly Kind[], chance: 'won' | 'justWon'): number {
  return kinds.reduce((sum, kind) => sum + kind.sets * kind[chance], 0);
}

/** The chances, each times the same constant. */
function sumUp(kinds: readonly Kind[], spread: Spread): Chances {
  const { copies, extra, share } = spread;
  // An odd number, and enough that no other coefficient which matters is mistaken for this one.
  const points = 2 * Math.ceil(5 * Math.sqrt(extra)) + 41;
  let [none, alone] = [0, 0];
  for (let point = 0; point < points / 2; point++) {
    const angle = (2 * Math.PI * point) / points;
    // The terms from here on are too small to count.
    if (extra * (1 - share) * (1 - Math.cos(angle)) > 40) break;
    // Each set's factor is lost^copies × (1 − share + share × lost × z), kept as its logarithm.
    const factors = kinds.map(({ sets, won, justWon }) => {
      const lost = Math.max(1 - won, NEGLIGIBLE);
      const [x, y] = [share * (lost * Math.cos(angle) - 1), share * lost * Math.sin(angle)];
      const size = Math.log1p(x * (2 + x) + y * y) / 2;
      return { sets, justWon, lost, size, turn: Math.atan2(y, 1 + x) };
    });
    const size = factors.reduce((sum, f) => sum + f.sets * (copies * Math.log(f.lost) + f.size), 0);
    const turn = factors.reduce((sum, f) => sum + f.sets * f.turn, -extra * angle);
    // The points below the axis mirror these.
    const weight = point === 0 ? 1 : 2;
    none += weight * Math.exp(size) * Math.cos(turn);
    // One card that has just won takes the place of one that has lost: the factor's derivative.
    for (const f of factors) {
      const usual = ((copies * (1 - share)) / f.lost) * Math.cos(turn - f.turn);
      const added = (copies + 1) * share * Math.cos(turn - f.turn + angle);
      alone += weight * f.sets * f.justWon * Math.exp(size - f.size) * (usual + added);
    }
  }
  return [none, alone];
}

function ways(n: number, k: number): number {
  let count = 1;
  for (let taken = 0; taken < k; taken++) count = (count * Math.max(n - taken, 0)) / (taken + 1);
  return count;
}
