import { parseStack, type Desk } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { t } from '@parlour/messages';
import { Ask } from '../../../screen/dialogs.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import { TAKINGS_CSV, TAKINGS_FILE } from '../files.ts';
import type { Action } from '../host/actions.tsx';
import { askToSave } from '../host/ask-file.tsx';
import { askMove } from '../host/ask-move.tsx';
import { Ledger } from './Ledger.tsx';
import { StockScreen } from './StockScreen.tsx';

/** All that a seller can do besides selling. The door has only some of it. */
export function tillActionsOf(
  desk: Desk,
  open: Navigation['open'],
  [stack, setStack]: readonly [string, (typed: string) => void],
): Action[] {
  const { currency, helper } = desk.snapshot().view;
  const askSum = (verb: 'take' | 'pay', title: string, hint: string) => () =>
    open(askMove(desk, verb, { title, question: t('terminal.till.sum-question'), hint }));
  const askStack = (): void =>
    open(
      <Ask
        title={t('terminal.till.stack')}
        question={t('terminal.till.stack-question')}
        hint={t('terminal.till.stack-hint')}
        initial={stack}
        submit={(typed, { back }) => {
          unwrap(parseStack(typed));
          setStack(typed);
          back();
        }}
      />,
    );
  const [taking, paying] = [t('terminal.till.take'), t('terminal.till.pay')];
  const unselling = t('terminal.desk.unsell.title');
  const actions: (Action | false)[] = [
    { key: 'l', label: t('terminal.till.ledger.title'), run: () => open(<Ledger desk={desk} />) },
    currency !== undefined && {
      key: 't',
      label: taking,
      run: askSum('take', taking, t('terminal.till.take-hint')),
    },
    currency !== undefined &&
      !helper && {
        key: 'o',
        label: paying,
        run: askSum('pay', paying, t('terminal.till.pay-hint')),
      },
    {
      key: 'x',
      label: unselling,
      run: () =>
        open(
          askMove(desk, 'unsell', {
            title: unselling,
            question: t('terminal.desk.unsell.question'),
          }),
        ),
    },
    {
      key: 'r',
      label: t('terminal.till.stack'),
      value: stack || t('terminal.desk.sell.all'),
      hint: t('terminal.till.stack-hint'),
      run: askStack,
    },
    !helper && {
      key: '$',
      label: t('terminal.till.stock.title'),
      run: () => open(<StockScreen desk={desk} />),
    },
    !helper && {
      key: 'p',
      label: t('terminal.till.save-pdf'),
      run: () => open(askToSave(desk, TAKINGS_FILE)),
    },
    !helper && {
      key: 'v',
      label: t('terminal.till.save-csv'),
      run: () => open(askToSave(desk, TAKINGS_CSV)),
    },
  ];
  return actions.filter((action) => action !== false);
}
