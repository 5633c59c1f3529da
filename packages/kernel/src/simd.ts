import { bytes } from '../dist/heuristic.js';
import type { Kernel } from './scan.ts';
import { simdScan } from './simd-scan.ts';

/** The kernel in WebAssembly SIMD. The coach takes only the scan, which spares it the heuristic. */
export const simdKernel: Kernel = { openScan: simdScan, heuristic: bytes };
