import type { Desk } from '@parlour/client/internal/night';
import { formatSerials } from '@parlour/engine/internal/bingo';
import { describeSales, type NightVerb } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { Question } from '../../../screen/dialogs.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import { hasTill } from '../till-words.ts';
import { TillScreen } from '../till/TillScreen.tsx';
import type { Action } from './actions.tsx';
import { askMove } from './ask-move.tsx';

/** What the host and the door can do about sales. */
export function salesActionsOf(desk: Desk, open: Navigation['open']): Action[] {
  const { view } = desk.snapshot();
  const { sold } = view.till ?? {};
  const sales = sold && say(describeSales(sold));
  const ask = (verb: NightVerb, question: Question) => () => open(askMove(desk, verb, question));
  const till: Action = {
    key: 's',
    label: t('terminal.till.title'),
    hint: t('terminal.till.hint'),
    run: () => open(<TillScreen desk={desk} />),
  };
  return [
    hasTill(view)
      ? till
      : {
          key: 's',
          label: t('terminal.desk.sell.title'),
          value: sold
            ? formatSerials(sold) || t('terminal.desk.sell.none')
            : t('terminal.desk.sell.all'),
          run: ask('sell', {
            title: t('terminal.desk.sell.title'),
            question: t('terminal.desk.sell.question'),
            hint: `${t('terminal.desk.sell.hint', { all: 'all' })} ${sales ?? ''}`,
          }),
        },
    {
      key: 'x',
      label: t('terminal.desk.unsell.title'),
      run: ask('unsell', {
        title: t('terminal.desk.unsell.title'),
        question: t('terminal.desk.unsell.question'),
        hint: sales,
      }),
    },
  ];
}
