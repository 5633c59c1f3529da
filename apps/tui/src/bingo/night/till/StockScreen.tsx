import { pricingMove, type Desk } from '@parlour/client/internal/night';
import { useSnapshot } from '@parlour/client/react';
import { unwrap } from '@parlour/engine';
import { nightMove, soldBeforePriced } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Ask } from '../../../screen/dialogs.tsx';
import { Frame } from '../../../screen/Frame.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { stepped } from '../../../screen/window.ts';
import { Rows } from '../Choices.tsx';
import { draftOf } from '../desk.ts';
import { stockRows, type Stock } from './stock-rows.ts';

interface Props {
  readonly desk: Desk;
  /** A prop, so that it is still there after a question. */
  readonly selected?: number;
  readonly problem?: string | undefined;
}

/** The books and prices of a night under way. Each change is made at once. */
export function StockScreen({ desk, problem, ...props }: Props): ReactElement {
  const { open, back, replace } = useNavigation();
  const { view } = useSnapshot(desk);
  const till = view.till!;
  const unpriced = soldBeforePriced(till);
  const reprice = async (): Promise<void> => {
    const played = await desk.play(nightMove('reprice'));
    const refusal = played.ok ? undefined : say(played.problem);
    replace(<StockScreen desk={desk} selected={selected} problem={refusal} />);
  };
  const repricing = {
    label: t('terminal.till.stock.reprice', {
      count: unpriced.reduce((sum, { count }) => sum + count, 0),
    }),
    hint: problem ?? t('terminal.till.stock.reprice-hint'),
    change: reprice,
  };
  const rows = [
    ...stockRows(till, (question, read) =>
      open(
        <Ask
          {...question}
          draft={draftOf(view, question.draft!)}
          submit={async (answer) => {
            unwrap(await desk.play(moveFor(read(answer))));
            back();
          }}
        />,
      ),
    ),
    ...(unpriced.length > 0 ? [repricing] : []),
  ];
  const selected: number = Math.min(props.selected ?? 0, rows.length - 1);
  const move = (key: string): void =>
    replace(<StockScreen desk={desk} selected={stepped(selected, key, rows.length)} />);
  return (
    <Frame
      title={t('terminal.till.stock.title')}
      bindings={[
        { keys: ['enter'], does: t('terminal.key.change'), run: rows[selected]!.change },
        { keys: ['up', 'down'], does: t('terminal.key.choose'), run: move },
        { keys: ['escape'], does: t('terminal.key.back'), run: back },
      ]}
    >
      <Rows rows={rows} selected={selected} />
    </Frame>
  );
}

function moveFor({ books, cards, prices }: Partial<Stock>): string {
  if (books !== undefined) return nightMove('books', books);
  return cards === undefined ? pricingMove(prices) : nightMove('cards', cards);
}
