import { setTimeout as pause } from 'node:timers/promises';
import type { NightView } from '@parlour/engine/internal/night';
import { phrase, say } from '@parlour/messages';
import { print, tell } from '../../../cli/output.ts';
import { narrate } from '../narrate.ts';
import { lastHosted, reopenNight } from '../nights.ts';
import { NIGHT_COMMAND } from '../words.ts';

const POLL_MS = 100;

export const WAITING = phrase('terminal.desk.projector.waiting', { command: NIGHT_COMMAND });

/**
 * The audience's view after each change that a host saves: of one night, or else of whichever is
 * being hosted. It yields nothing new, as `undefined`, after each look that finds no change.
 */
export async function* audienceViews(only?: string): AsyncGenerator<NightView | undefined> {
  const started = Date.now();
  let seen = '';
  for (;;) {
    const latest = lastHosted(['playing', 'finished']).find(({ id, shelf, at }) =>
      only === undefined ? shelf === 'playing' || at > started : id === only,
    );
    const stamp = JSON.stringify(latest);
    const night = latest && stamp !== seen ? await reopenNight(latest.id) : undefined;
    if (night) seen = stamp;
    yield night?.viewFor('audience');
    await pause(POLL_MS);
  }
}

/** The projector in line mode: prints what happens until the night closes. */
export async function followInLines(only?: string): Promise<void> {
  if (only === undefined && lastHosted(['playing']).length === 0) tell(say(WAITING));
  let before: NightView | undefined;
  for await (const view of audienceViews(only)) {
    if (!view) continue;
    for (const line of narrate(before, view)) print(line);
    if (view.closed) return;
    before = view;
  }
}
