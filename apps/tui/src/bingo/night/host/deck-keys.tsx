import type { Desk } from '@parlour/client/internal/night';
import { t } from '@parlour/messages';
import type { Binding, Bindings } from '../../../screen/keys.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import { claimOfShout, DIGITS } from './claim.tsx';
import { askSlip } from './hat.tsx';
import { checkCardKey, FORWARD, questionKeys } from './keys.tsx';

/** A slip may hold letters that are the desk's keys, so it is typed in answer to a question. */
export function hatKeys(desk: Desk, { open }: Navigation): Bindings {
  const { view } = desk.snapshot();
  if (view.status === 'all-called') return [];
  const ask = (): void => open(askSlip(desk));
  return [
    view.asked
      ? {
          keys: ['space', ...FORWARD],
          does: t('terminal.deck.key.reveal'),
          run: () => desk.press('reveal'),
        }
      : { keys: ['enter', 'space', ...FORWARD], does: t('terminal.deck.key.slip'), run: ask },
    ...questionKeys(desk, ask),
    {
      keys: [...DIGITS, '#'],
      label: '0-9',
      does: t('terminal.deck.key.slip'),
      isTyping: true,
      run: (key) => open(askSlip(desk, key)),
    },
  ];
}

/** With no caller there are only claims to hear. */
export function uncalledKeys(desk: Desk, navigation: Navigation): Bindings {
  return [shoutKey(desk, navigation), checkCardKey(desk, navigation)];
}

export function shoutKey(desk: Desk, { open }: Navigation): Binding | false {
  const { noCaller, shouts: [first] = [] } = desk.snapshot().view;
  if (!noCaller || !first) return false;
  return {
    keys: ['enter', 'space'],
    does: t('terminal.deck.key.look'),
    run: async () => open(await claimOfShout(desk, first.serial)),
  };
}
