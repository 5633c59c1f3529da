/** A set of numbers that is quick to clear. The standard one would allocate each time. */
export class KeySet {
  /** Each holds a key plus one, or 0. There are always some to spare. */
  private readonly slots: StaticArray<u64>;
  private readonly mask: i32;
  private readonly filled: i32[] = [];

  /** Unlike `new`, `heap.alloc` leaves the memory untouched, and most of it is never used. */
  constructor(mostKeys: i32) {
    const size = 1 << (32 - clz(mostKeys));
    this.slots = changetype<StaticArray<u64>>(heap.alloc(size * sizeof<u64>()));
    this.mask = size - 1;
  }

  clear(): void {
    while (this.filled.length > 0) this.slots[this.filled.pop()] = 0;
  }

  /** Adds a key, and says whether it was new. */
  add(key: u64): bool {
    let slot = (<i32>((key * 0x9e3779b1) >> 16)) & this.mask;
    for (; this.slots[slot] !== 0; slot = (slot + 1) & this.mask) {
      if (this.slots[slot] === key + 1) return false;
    }
    this.slots[slot] = key + 1;
    this.filled.push(slot);
    return true;
  }
}
