/** `make`, worked out once for each object. The object must never change. */
export function onceEach<Key extends object, Value>(
  make: (key: Key) => Value,
): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key)!;
  };
}

/** The values that were used last, up to a number of them. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  /** The value of a key. It is made if there is none, or if the one that is kept will not do. */
  get(
    key: string,
    make: (kept?: Value) => Value,
    willDo: (kept: Value) => boolean = () => true,
  ): Value {
    const kept = this.#values.get(key);
    const value = kept !== undefined && willDo(kept) ? kept : make(kept);
    this.#values.delete(key);
    if (this.#values.size === this.#most) this.#values.delete(this.#values.keys().next().value!);
    this.#values.set(key, value);
    return value;
  }
}
