import { drafts } from '../../storage/drafts.ts';

const PREFERENCES = 'night/preferences';

export function keptPreferences(): unknown {
  return drafts.get(PREFERENCES);
}

export function keepPreferences(preferences: object): void {
  drafts.set(PREFERENCES, preferences);
}
