import { pushQuery } from '../../shell/address.ts';

/** Goes to another screen of the night's page, which Back and a reload then know. */
export function goTo(query: string): void {
  pushQuery(query);
  scrollTo({ top: 0 });
}
