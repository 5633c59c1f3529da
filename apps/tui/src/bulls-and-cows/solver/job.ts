import type { SolveRequest } from '@parlour/engine/internal/solver';
import { scalarKernel } from '@parlour/kernel/scalar';
import type { Kernel } from '@parlour/kernel/scan';
import { simdKernel } from '@parlour/kernel/simd';

/** What every thread of a search is given. */
export interface Job {
  readonly request: SolveRequest;
  /** Whether to scan in plain TypeScript, without SIMD. */
  readonly scalar: boolean;
}

/** The scan that a job asks for. */
export function kernelOf({ scalar }: Job): Kernel {
  return scalar ? scalarKernel : simdKernel;
}
