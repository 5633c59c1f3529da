// What the heuristic is given. See `HeuristicSettings` in ../../src/heuristic.ts.

/** See `Measure.weigh`. */
export declare function weigh(size: i32): f64;

/** From the caller, who may throw to stop the work. */
export declare function tick(): void;
