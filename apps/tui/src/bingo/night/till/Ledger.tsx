import { cashOf, findEntries, type Desk } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { money, nightMove, standingEntries, type Entry } from '@parlour/engine/internal/night';
import { printable } from '@parlour/engine/internal/shared';
import { list, say, t } from '@parlour/messages';
import { useState, type ReactElement } from 'react';
import { Confirm } from '../../../screen/dialogs.tsx';
import { Frame } from '../../../screen/Frame.tsx';
import { typingKeys } from '../../../screen/keys.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { stepped } from '../../../screen/window.ts';
import { Rows, type Row } from '../Choices.tsx';
import { draftOf } from '../desk.ts';
import { describeCharge, describeEntry } from '../till-words.ts';

/** Every entry, newest first. Typing finds a serial or a name. */
export function Ledger({ desk }: { desk: Desk }): ReactElement {
  const { open, back } = useNavigation();
  const { view, problem } = useSnapshot(desk);
  const { currency, host } = view;
  const { ledger } = view.till!;
  const [typed, setTyped] = useDraft(draftOf(view, 'ledger'), '');
  const [selected, setSelected] = useState(0);
  const found = findEntries(ledger, typed, (entry) => say(describeEntry(entry)));
  const chosen = found[selected];
  const left = standingEntries(ledger).find(({ number }) => number === chosen?.number);

  const mayCancel = !view.closed && (left?.kind !== 'paid' || desk.may('pay'));

  const rowOf = (entry: Entry): Row => {
    const { number, helper, at } = entry;
    const seller = helper !== undefined && (host?.helpers[helper - 1]?.name || String(helper));
    const facts = [
      t('terminal.till.ledger.made', { game: at[0], calls: at[1] }),
      seller && t('takings.csv.by', { helper: seller }),
      !left && !entry.cancels && t('terminal.till.ledger.cancelled'),
    ];
    return {
      label: String(number).padStart(String(ledger.length).length),
      value: say(describeEntry(entry)),
      aside: currency && say(money(cashOf(entry), currency)),
      hint: entry === chosen ? say(problem ?? list(facts, ' ')) : undefined,
    };
  };
  const cancel = (entry: Entry): void =>
    open(
      <Confirm
        title={t('terminal.till.ledger.title')}
        question={t('terminal.till.ledger.cancel', { what: describeEntry(entry) })}
        hint={say(describeCharge([{ ...entry, count: -entry.count }], currency) ?? '')}
        onYes={() => desk.press(nightMove('cancel', entry.number))}
      />,
    );
  const find = (text: string): void => {
    setTyped(text);
    setSelected(0);
  };
  const leave = (): void => {
    setTyped('');
    back();
  };
  const nothing = typed ? t('terminal.till.ledger.not-found') : t('terminal.till.no-entries');
  return (
    <Frame
      title={t('terminal.till.ledger.title')}
      status={typed ? `${printable(typed)}▏` : t('terminal.till.ledger.find')}
      bindings={[
        left !== undefined &&
          mayCancel && {
            keys: ['enter'],
            does: t('terminal.till.key.cancel'),
            run: () => cancel(left),
          },
        found.length > 1 && {
          keys: ['up', 'down'],
          does: t('terminal.key.choose'),
          run: (key) => setSelected(stepped(selected, key, found.length)),
        },
        { keys: ['escape'], does: t('terminal.key.back'), run: leave },
        ...typingKeys(typed, find),
      ]}
    >
      <Rows
        rows={chosen ? found.map(rowOf) : [{ label: nothing }]}
        selected={chosen ? selected : -1}
      />
    </Frame>
  );
}
