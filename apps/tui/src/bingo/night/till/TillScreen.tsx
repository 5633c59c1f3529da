import {
  linesOf,
  parseStack,
  useTill,
  type Desk,
  type Order,
} from '@parlour/client/internal/night';
import { nameHelper } from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { unwrap } from '@parlour/engine';
import { formatSerials } from '@parlour/engine/internal/bingo';
import { gamesOf, nameEntry, type NightView } from '@parlour/engine/internal/night';
import { printable } from '@parlour/engine/internal/shared';
import { list, lower, phrase, say, t, type Words } from '@parlour/messages';
import type { ReactElement } from 'react';
import { ConnectionBar, connectionKeys } from '../../../rooms/ConnectionBar.tsx';
import { typingKeys, type Bindings } from '../../../screen/keys.tsx';
import { Frame } from '../../../screen/Frame.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Screen } from '../../../screen/Screen.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { Choices } from '../Choices.tsx';
import { DIGITS } from '../host/claim.tsx';
import { roomOf } from '../screen-desk.ts';
import { describeCharge } from '../till-words.ts';
import { nameGameAndPage } from '../words.ts';
import { Counter } from './Counter.tsx';
import { offersOf, readSale, type Sale } from './orders.ts';
import { tillActionsOf } from './till-actions.tsx';

const HELP = [
  phrase('terminal.till.help.queue', { more: '+' }),
  phrase('terminal.till.help.typing', { name: 'n' }),
  phrase('terminal.till.help.mending', { undo: 'u', ledger: 'l', more: 'm' }),
];

/** A till for a queue: the host's, or the door's. */
export function TillScreen({ desk }: { desk: Desk }): ReactElement {
  const { open } = useNavigation();
  const { view, note } = useSnapshot(desk);
  const room = roomOf(desk);
  const place = `till/${room?.access.code ?? gamesOf(view)[0]!.commitment.slice(0, 16)}`;
  const selling = useTill(view, (move) => desk.night.play(move), place);
  const stack = useDraft(
    `${place}/stack`,
    '',
    (kept) => typeof kept === 'string' && parseStack(kept).ok,
  );
  const [typed, setTyped] = useDraft<string | false>(
    `${place}/typed`,
    false,
    (kept) => typeof kept === 'string',
  );
  const offers = offersOf(view, unwrap(parseStack(stack[0])), selling.waiting);
  const next = offers[0]?.order;
  const sale = typed ? readSale(typed, view, next) : undefined;

  // The next key waits for this machine's disk, but never for a server.
  const unlessInRoom = (work: Promise<unknown>): unknown => (room ? undefined : work);
  const sell = (order: Order, isNext: boolean): unknown =>
    unlessInRoom(selling.sell(order, '', isNext));
  const sellTyped = (part?: Order): unknown => {
    if (sale?.ok === false) return selling.report(sale);
    setTyped(false);
    if (!sale) return undefined;
    const [order, name] = [part ?? sale.value.order, sale.value.name];
    const sold = selling.sell(order, name, 'serials' in order);
    return unlessInRoom(sold.then((isSold) => isSold || setTyped((now) => now || typed)));
  };
  const type = (text: string | false): void => {
    selling.report();
    setTyped(text);
  };

  const actions = tillActionsOf(desk, open, stack);
  const isServing = selling.bought.length > 0;
  const keys: Bindings = [
    next !== undefined && {
      keys: ['enter'],
      does: t('terminal.till.key.sell', { what: nameOrder(view, next) }),
      run: () => sell(next, true),
    },
    { keys: DIGITS, label: '0-9', does: t('terminal.till.key.serials'), run: type },
    { keys: ['n'], does: t('terminal.till.key.name'), run: () => type('') },
    isServing && {
      keys: ['u', 'backspace'],
      does: t('terminal.desk.key.undo'),
      run: () => unlessInRoom(selling.undo()),
    },
    isServing && { keys: ['space'], does: t('terminal.till.key.next'), run: selling.nextCustomer },
    // The counter shows these keys, and the list behind `m` the rest.
    ...offers.map(
      ({ key, order }) =>
        order !== undefined && {
          keys: key === '+' ? [key, '='] : [key],
          does: nameOrder(view, order),
          isTyping: true,
          run: () => sell(order, false),
        },
    ),
    ...actions.map(({ key, label, run }) => ({
      keys: [key],
      does: say(lower(label)),
      isTyping: key !== 'l',
      run,
    })),
    {
      keys: ['m'],
      does: t('terminal.desk.key.more'),
      run: () => open(<Choices title={t('terminal.desk.more')} choices={actions} />),
    },
  ];

  const advice =
    typed === false
      ? (note ?? '')
      : sale?.ok
        ? describeSale(view, sale.value)
        : t('terminal.till.typing-hint');
  const remark = selling.refusal
    ? { words: selling.refusal, colour: COLOUR.bad }
    : { words: advice };
  const frame = {
    title: view.helper ? say(nameHelper(view.helper)) : t('terminal.till.title'),
    status: view.closed ? t('terminal.desk.closed') : say(nameGameAndPage(view)),
  };
  const counter = (
    <ConnectionBar room={room}>
      <Counter {...{ view, offers, selling, remark }} typed={typed === false ? undefined : typed} />
    </ConnectionBar>
  );
  const isOver = view.closed || room?.isFinished;
  if (typed === false || isOver) {
    const bindings = [...(room ? connectionKeys(room) : []), ...(isOver ? [] : keys)];
    return (
      <Screen {...frame} help={HELP.map(say)} bindings={bindings}>
        {counter}
      </Screen>
    );
  }
  const { rest } = selling;
  const typing: Bindings = [
    { keys: ['enter'], does: t('terminal.till.key.sell-typed'), run: () => sellTyped() },
    rest !== undefined && {
      keys: ['tab'],
      does: say(lower(t('screen.till.sell-rest', { serials: formatSerials(rest) }))),
      run: () => sellTyped({ serials: rest }),
    },
    { keys: ['escape'], does: t('terminal.key.cancel'), run: () => type(false) },
    ...typingKeys(typed, type),
  ];
  return (
    <Frame {...frame} bindings={typing}>
      {counter}
    </Frame>
  );
}

function nameOrder({ till }: NightView, order: Order): string {
  return 'item' in order ? order.item : say(lower(nameEntry(linesOf(till!, order)[0]!)));
}

/** "Books 1-3 · Anna · Charge €30.00." */
function describeSale({ till, currency }: NightView, { order, name }: Sale): Words {
  const lines = linesOf(till!, order);
  return list(
    [list(lines.map(nameEntry)), printable(name) || false, describeCharge(lines, currency)],
    ' · ',
  );
}
