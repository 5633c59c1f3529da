import type { Screen } from '../accidents.ts';

export const NIGHT: Screen[] = [];
