import { Group } from './group';
import * as scan from './imports';

/** The words of a group after a split, as `GroupWord` lists them. */
@unmanaged
class SplitGroup {
  key!: u64;
  size!: i32;
  from!: i32;
}

/** The table's counts and arrays, laid out as `openSearch` writes them. See `Arrays` and `Index`. */
@unmanaged
class Table {
  length!: i32;
  codes!: i32;
  families!: i32;
  replies!: i32;
  set!: StaticArray<u16>;
  outcomes!: StaticArray<u8>;
  capacities!: StaticArray<u16>;
  bounds!: StaticArray<u16>;
  keys!: StaticArray<u64>;
  groups!: usize;
  digitMasks!: StaticArray<u16>;
  columnOfCode!: StaticArray<u16>;
  codeInColumn!: StaticArray<u16>;
  familyStarts!: StaticArray<u16>;
}

/** The table that this instance searches. */
export let table = changetype<Table>(0);

/** A clock that runs alike on every machine: it counts each code and outcome that meets 16 columns. */
export let work: f64 = 0;

/** Takes the table at an address, and gives each code its random key, by SplitMix64. */
export function openTable(address: usize): void {
  table = changetype<Table>(address);
  for (let code = 0; code < table.codes; code++) {
    let key = <u64>(code + 1) * wide(0x9e3779b9, 0x7f4a7c15);
    key = (key ^ (key >> 30)) * wide(0xbf58476d, 0x1ce4e5b9);
    key = (key ^ (key >> 27)) * wide(0x94d049bb, 0x133111eb);
    table.keys[code] = key ^ (key >> 31);
  }
}

function wide(high: u32, low: u32): u64 {
  return ((<u64>high) << 32) | low;
}

/** Makes `group` the first `size` codes of the set. A key's halves add up apart, as in a split. */
export function loadGroup(group: Group, size: i32): void {
  let low: u32 = 0;
  let high: u32 = 0;
  for (let at = 0; at < size; at++) {
    const key = table.keys[table.set[at]];
    low += <u32>key;
    high += <u32>(key >> 32);
  }
  group.from = 0;
  group.size = size;
  group.key = wide(high, low);
}

/** The digits that occur in a group, as bits. */
export function digitsOf(group: Group): i32 {
  let digits = 0;
  for (let at = 0; at < group.size; at++) digits |= table.digitMasks[table.set[group.from + at]];
  return digits;
}

/** Sorts a group by its replies to a guess, and gives each of `groups` its reply's stretch. */
export function split(parent: Group, guess: i32, groups: StaticArray<Group>): void {
  work += parent.size + table.replies;
  scan.split(parent.from, parent.size, table.columnOfCode[guess], table.replies);
  for (let reply = 0; reply < table.replies; reply++) {
    const made = changetype<SplitGroup>(
      table.groups + offsetof<SplitGroup>() * table.outcomes[reply],
    );
    const group = groups[reply];
    group.from = made.from;
    group.size = made.size;
    group.key = made.key;
  }
}

/** Counts how many of a group's codes share 0, 1, 2, … digits with each family. */
export function tallyFamilies(group: Group): void {
  tally(group, table.codes, table.families, table.replies, table.length + 1);
}

/** Counts a group's replies to the guesses of some columns. */
export function tallyColumns(group: Group, firstColumn: i32, columns: i32): void {
  tally(group, firstColumn, columns, 0, table.replies);
}

/** Counts a group's replies to each of its own codes. */
export function tallyCandidates(group: Group): void {
  const spare = table.codes + table.families;
  for (let at = 0; at < group.size; at++) {
    scan.copyColumn(table.columnOfCode[table.set[group.from + at]], spare + at);
  }
  tallyColumns(group, spare, group.size);
}

function tally(group: Group, column: i32, columns: i32, first: i32, outcomes: i32): void {
  work += (group.size + outcomes) * ((columns + 15) >> 4);
  scan.tally(group.from, group.size, column, columns, first, outcomes);
}
