import type { SolveRequest } from '@parlour/engine/internal/solver';
import { scalarKernel } from '@parlour/kernel/scalar';
import type { Kernel } from '@parlour/kernel/scan';
import { simdKernel } from '@parlour/kernel/simd';

export interface Job {
  readonly request: SolveRequest;
  readonly scalar: boolean;
}

export function kernelOf({ scalar }: Job): Kernel {
  return scalar ? scalarKernel : simdKernel;
}
