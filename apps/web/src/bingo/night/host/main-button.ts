import { countCalls } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { Hosting } from './use-hosting.ts';

/** What the desk's main button does, which is what the space bar does. */
export function nameMainButton({ view, host, running, mode }: Hosting): string {
  const isFirst = countCalls(view) === 0;
  if (running) return t('web.night.desk.pause');
  if (mode === 'timer') return isFirst ? t('web.night.desk.start') : t('web.night.desk.resume');
  if (!host.deck) return isFirst ? t('web.night.desk.first-ball') : t('web.night.desk.next-ball');
  if (view.asked) return t('web.night.deck.reveal', { count: view.asked.length });
  const { items } = host.deck;
  const kind = items.every(({ song }) => song)
    ? 'song'
    : items.every(({ questions }) => questions)
      ? 'question'
      : 'call';
  return isFirst ? t('web.night.deck.first', { kind }) : t('web.night.deck.next', { kind });
}
