// A deck's part of the desk, which a night of numbers never loads. Each can suspend.
import { lazy } from 'react';

export const DeckCall = lazy(async () => ({ default: (await import('./call.tsx')).DeckCall }));
export const Asking = lazy(async () => ({ default: (await import('./call.tsx')).Asking }));
export const Uncalled = lazy(async () => ({ default: (await import('./uncalled.tsx')).Uncalled }));
export const Readiness = lazy(async () => ({
  default: (await import('./readiness.tsx')).Readiness,
}));
