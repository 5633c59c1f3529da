/** A binary heap of numbers that hands out the least first. */
export class MinHeap {
  size: i32 = 0;
  private readonly items: StaticArray<u64>;

  /** Unlike `new`, `heap.alloc` leaves the memory untouched, and most of it is never used. */
  constructor(capacity: i32) {
    this.items = changetype<StaticArray<u64>>(heap.alloc(capacity * sizeof<u64>()));
  }

  get least(): u64 {
    return this.items[0];
  }

  push(item: u64): void {
    const items = this.items;
    let at = this.size++;
    for (; at > 0 && items[(at - 1) >> 1] > item; at = (at - 1) >> 1) {
      items[at] = items[(at - 1) >> 1];
    }
    items[at] = item;
  }

  pop(): u64 {
    const items = this.items;
    const least = items[0];
    const size = --this.size;
    const last = items[size];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      child += i32(items[child + 1] < items[child]);
      if (items[child] >= last) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return least;
  }
}
