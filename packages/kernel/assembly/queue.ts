import { NO_GUESS } from '../src/limits';
import { boundOfColumn, boundTally } from './bounds';
import { Group } from './group';
import { MinHeap } from './heap';
import { forgetTwins, isNewFamily, isNewGuess } from './imports';
import { table, tallyCandidates, tallyColumns, tallyFamilies } from './table';

/**
 * The guesses worth trying on a group, lowest bound first, without twins. A family waits in the
 * queue as a whole, under a bound that holds for all of its guesses, and most are never opened.
 */
export class GuessQueue {
  /**
   * An item is a bound above an entry: a guess, or the number of codes plus a family. So at equal
   * bounds guesses go before families, and low codes first.
   */
  private readonly waiting: MinHeap = new MinHeap(table.codes + table.families);

  /** Starts over with the guesses whose bound is under `limit`: in hard mode, only candidates. */
  open(group: Group, limit: i32, hard: bool): void {
    this.waiting.size = 0;
    forgetTwins();
    if (hard) tallyCandidates(group);
    else tallyFamilies(group);
    boundTally(group);
    for (let column = 0, end = hard ? group.size : table.families; column < end; column++) {
      this.offer(hard ? table.set[group.from + column] : table.codes + column, column, limit);
    }
  }

  /** The group's next guess whose bound is under `limit`. */
  next(group: Group, limit: i32): i32 {
    while (this.waiting.size > 0 && <i32>(this.waiting.least >> 32) < limit) {
      const entry = <i32>this.waiting.pop();
      if (entry >= table.codes) this.openFamily(group, entry - table.codes, limit);
      else if (isNewGuess(entry)) return entry;
    }
    return NO_GUESS;
  }

  private openFamily(group: Group, family: i32, limit: i32): void {
    const first: i32 = table.familyStarts[family];
    const size = <i32>table.familyStarts[family + 1] - first;
    if (!isNewFamily(table.codeInColumn[first])) return;
    tallyColumns(group, first, size);
    if (boundTally(group) >= limit) return;
    for (let column = 0; column < size; column++) {
      this.offer(table.codeInColumn[first + column], column, limit);
    }
  }

  private offer(entry: i32, column: i32, limit: i32): void {
    const bound = boundOfColumn(column);
    if (bound < limit) this.waiting.push(((<u64>bound) << 32) | (<u64>entry));
  }
}
