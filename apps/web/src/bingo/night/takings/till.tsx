import {
  firstSerials,
  linesOf,
  papersOf,
  parseStack,
  unsoldOf,
  useTill,
  type Order,
  type Paper,
  type Play,
} from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import {
  countSerials,
  formatSerials,
  parseSerials,
  type Serials,
} from '@parlour/engine/internal/bingo';
import { amountOf, nameEntry, type NightView } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field, FieldRow } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Remark } from '../../../ui/panel.tsx';
import { Segments } from '../../../ui/segments.tsx';
import { Bill } from './bill.tsx';
import { LatestSales } from './latest-sales.tsx';
import { OtherMoney } from './other-money.tsx';
import { Stacks, WHOLE_STACKS } from './stacks.tsx';
import { sumIn } from './sum.ts';
import { TakeBack } from './take-back.tsx';
import styles from './till.module.css';
import { describeWhoWins } from './who-wins.ts';

const COUNTS = [1, 2, 3, 4, 5, 10];

interface TillProps {
  /** The host's or a door's. */
  view: NightView;
  play: Play;
  /** How the names of the night's drafts begin. */
  place: string;
}

/** Sells to a queue. Nothing above the buttons changes its height, so none moves under a thumb. */
export function Till({ view, play, place }: TillProps): ReactNode {
  const till = view.till!;
  const own = `${place}/till/${view.helper?.number ?? 0}`;
  const selling = useTill(view, play, own);
  const [stacks, setStacks] = useDraft(`${own}/stacks`, WHOLE_STACKS);
  const [name, setName] = useDraft(`${own}/name`, '');
  const [typed, setTyped] = useDraft(`${own}/serials`, '');
  const [count, setCount] = useState(1);
  const presses = useRef(0);
  const papers = papersOf(till);
  const [usual] = papers;
  const isServed = selling.bought.some(({ kind }) => kind === usual);

  function nextOf(paper: Paper): Serials {
    const stack = parseStack(stacks[paper]);
    return stack.ok ? firstSerials(unsoldOf(view, paper, stack.value, selling.waiting), count) : [];
  }

  function priceOf(order: Order): string | undefined {
    const amount = linesOf(till, order).reduce((sum, line) => sum + amountOf(line), 0);
    return sumIn(till, amount);
  }

  async function sell(order: Order, isNext = false): Promise<boolean> {
    const press = ++presses.current;
    setCount(1);
    setName('');
    const isSold = await selling.sell(order, name.trim(), isNext);
    // Once the queue has moved on, the name would go to somebody else's sale.
    if (!isSold && press === presses.current) setName((since) => since || name);
    return isSold;
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const read = parseSerials(typed);
    if (read.ok) void sellByNumber(read.value);
    else selling.report(read);
  }

  async function sellByNumber(serials: Serials): Promise<void> {
    const order = { serials };
    setTyped('');
    const isNext = isServed && linesOf(till, order)[0]!.kind === usual;
    // The next may have been typed while this one was on its way.
    if (!(await sell(order, isNext))) setTyped((since) => since || typed);
  }

  const { rest } = selling;
  const whoWins = describeWhoWins(till);
  const next = usual ? nextOf(usual) : [];
  const additions = [
    ...(till.prices?.extras ?? []).map(({ name: item }) => ({ key: item, order: { item, count } })),
    ...papers
      .toReversed()
      .map((paper) => ({ key: `:${paper}`, order: { serials: nextOf(paper) } })),
  ];
  return (
    <section aria-label={t('web.till.title')} className={styles.till}>
      <div className={`surface ${styles.counter}`}>
        <Bill till={till} selling={selling} />
        {usual && (
          <div className={styles.sell}>
            <Button
              tone="primary"
              disabled={next.length === 0}
              onClick={() => void sell({ serials: next }, isServed)}
            >
              {next.length === 0 ? (
                t('web.till.sold-out', { paper: usual })
              ) : (
                <>
                  {t('web.till.sell-next', {
                    paper: usual,
                    count: countSerials(next),
                    serials: formatSerials(next),
                  })}{' '}
                  <small>
                    {[isServed && t('web.till.to-next'), priceOf({ serials: next })]
                      .filter(Boolean)
                      .join(' · ')}
                  </small>
                </>
              )}
            </Button>
          </div>
        )}
        <div className={styles.counts}>
          <Segments
            label={t('web.till.count')}
            options={COUNTS}
            value={count}
            name={(option) => `×${option}`}
            onChange={setCount}
          />
        </div>
        <div role="group" aria-label={t('web.till.additions')} className={styles.additions}>
          {additions.map(({ key, order }) => {
            const [line] = linesOf(till, order);
            return (
              line && (
                <Button
                  key={key}
                  icon="plus"
                  disabled={line.kind === usual && !isServed}
                  onClick={() => void sell(order)}
                >
                  {(line.count === 1 && line.item) || say(nameEntry(line))}{' '}
                  <small>{priceOf(order)}</small>
                </Button>
              )
            );
          })}
        </div>
        {selling.refusal && (
          <Notice onDismiss={() => selling.report()}>{say(selling.refusal)}</Notice>
        )}
        {rest && (
          <Button onClick={() => void sellByNumber(rest)}>
            {t('screen.till.sell-rest', { serials: formatSerials(rest) })}
          </Button>
        )}
        <Field
          label={t('web.till.name')}
          autoCapitalize="words"
          placeholder={t('web.till.name-first')}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {usual && (
          <form onSubmit={submit}>
            <FieldRow>
              <Field
                label={t('web.till.by-number')}
                placeholder="17, 20-24"
                enterKeyHint="send"
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
              />
              <Button type="submit">{t('web.night.sales.sell')}</Button>
            </FieldRow>
          </form>
        )}
        {whoWins && <Remark>{whoWins}</Remark>}
      </div>
      {usual && <Stacks view={view} stacks={stacks} onChange={setStacks} />}
      <LatestSales till={till} selling={selling} />
      {usual && <TakeBack view={view} play={play} draft={`${own}/back`} />}
      {till.prices && <OtherMoney view={view} play={play} draft={`${own}/other-money`} />}
    </section>
  );
}
