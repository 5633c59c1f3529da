import { cashOf, findEntries } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import {
  amountOf,
  nameEntry,
  nightMove,
  standingEntries,
  type Entry,
  type NightView,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/form.tsx';
import { Fold, Panel, Remark } from '../../../ui/panel.tsx';
import { Paged } from '../../paged.tsx';
import { Confirm } from '../host/confirm.tsx';
import type { Hosting } from '../host/use-hosting.ts';
import styles from './entries.module.css';
import { sumIn } from './sum.ts';

/** Every entry, newest first. None is ever changed: taking one back makes another. */
export function Ledger({ night }: { night: Hosting }): ReactNode {
  const { view, place } = night;
  const till = view.till!;
  const [wanted, setWanted] = useDraft(`${place}/find`, '');
  const [doubted, setDoubted] = useState<Entry>();
  const standing = new Map(standingEntries(till.ledger).map((entry) => [entry.number, entry]));
  const found = findEntries(till.ledger, wanted, (entry) =>
    [say(nameEntry(entry)), entry.name, nameSeller(view, entry)].join(' '),
  );

  function rowOf(entry: Entry): ReactNode {
    const { number, name, cancels } = entry;
    const left = standing.get(number);
    const isCancelled = !left && !cancels;
    const notes = [
      cancels && t('web.takings.ledger.cancels', { number: cancels }),
      isCancelled && t('web.takings.ledger.cancelled'),
      name,
      night.host.helpers.length > 0 &&
        t('web.takings.ledger.by', { seller: nameSeller(view, entry) }),
    ];
    return (
      <li key={number} data-cancelled={isCancelled}>
        <span className={styles.number}>{number}</span>
        <p>
          <strong>{say(nameEntry(entry))}</strong>{' '}
          <small>{notes.filter(Boolean).join(' · ')}</small>
        </p>
        <b>{sumIn(till, cashOf(entry))}</b>
        {left && !view.closed && (
          <Button
            tone="quiet"
            icon="undo"
            aria-haspopup="dialog"
            aria-label={t('web.takings.ledger.cancel', { number })}
            onClick={() => setDoubted(left)}
          />
        )}
      </li>
    );
  }

  const Frame = view.closed ? Fold : Panel;
  return (
    <Frame title={t('web.takings.ledger.title')}>
      {till.ledger.length > 0 && (
        <Field
          type="search"
          label={t('web.takings.ledger.find')}
          value={wanted}
          onChange={({ target }) => setWanted(target.value)}
        />
      )}
      {found.length === 0 && (
        <Remark>
          {till.ledger.length > 0 ? t('web.takings.ledger.not-found') : t('web.till.nothing-yet')}
        </Remark>
      )}
      <Paged key={wanted} items={found} noun="entries">
        {(shown) => (
          <ul
            aria-label={t('web.takings.ledger.title')}
            className={styles.entries}
            data-open={!view.closed}
          >
            {shown.map(rowOf)}
          </ul>
        )}
      </Paged>
      {doubted && (
        <Confirm
          night={night}
          move={nightMove('cancel', doubted.number)}
          question={t('web.takings.ledger.question', { number: doubted.number })}
          action={t('web.night.sales.unsell')}
          onClose={() => setDoubted(undefined)}
        >
          {[say(nameEntry(doubted)), doubted.name, sumIn(till, amountOf(doubted))]
            .filter(Boolean)
            .join(' · ')}
          . {t('web.takings.ledger.warning')}
        </Confirm>
      )}
    </Frame>
  );
}

function nameSeller({ host }: NightView, { helper }: Entry): string {
  if (!helper) return t('web.takings.ledger.host');
  return host!.helpers[helper - 1]!.name || t('web.takings.ledger.helper', { number: helper });
}
