import { useDraft } from '@parlour/client/internal/screens';
import type { Result } from '@parlour/engine';
import type { Serials } from '@parlour/engine/internal/bingo';
import type { BookPage } from '@parlour/engine/internal/night';
import { list, say, t, type Words } from '@parlour/messages';
import { mostBooks, warnOfCodes, type BooksJob } from '@parlour/print/job';
import { parseBooksJob } from '@parlour/print/parse-job';
import { explainPiles } from '@parlour/print/piles';
import type { Seed } from '@parlour/rng/seed';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Choice, Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import styles from './cards.module.css';
import { fieldsOfChoices, usualChoices, type Choices } from './choices.ts';
import { DeckWarnings, PaperFields, TitleField, WhichFields } from './fields.tsx';
import { Making } from './making.tsx';
import { Preview, useSteadyJob } from './preview.tsx';
import { QrAddressField, useQrAddress } from './qr-address.tsx';

interface BooksFormProps {
  series: Seed;
  title: string;
  /** How many are asked for at first. */
  count: number;
  pages: readonly BookPage[];
  /** Those that the books printed before lack, which can be printed alone. */
  missing: readonly BookPage[];
  warnOf: (books: Serials) => Words | undefined;
  /** Runs before a file is made. If it refuses, none is. */
  prepare: (job: BooksJob) => Promise<Result<unknown>>;
  onPrinted: (job: BooksJob) => void;
}

/** Makes and downloads a night's books, beside a preview. Render it only in the browser. */
export function BooksForm(props: BooksFormProps): ReactNode {
  const { series, missing, warnOf, prepare, onPrinted } = props;
  const [draft, keep] = useDraft<Partial<Choices>>(`books/${series}`, {});
  const [isMending, setMending] = useDraft(`books/${series}/missing`, false);
  const address = useQrAddress(`cards/${series}/url`);
  const [order, setOrder] = useState<{ job: BooksJob; kind: 'pdf' }>();
  const choices = { ...usualChoices(props.title, props.count), ...draft };
  const fields = { choices, change: (changed: Partial<Choices>) => keep({ ...draft, ...changed }) };
  const formats = props.pages.map(({ format }) => format);
  const job = parseBooksJob(
    { ...fieldsOfChoices(choices), series, url: address.url },
    props.pages,
    isMending && missing.length > 0 ? missing : undefined,
  );
  const steady = useSteadyJob(job);
  const warning = job.ok && warnOf(job.value.serials);

  async function submit(wanted: BooksJob): Promise<Result<unknown>> {
    const prepared = await prepare(wanted);
    if (prepared.ok) setOrder({ job: wanted, kind: 'pdf' });
    return prepared;
  }

  return (
    <div className={styles.cards}>
      <Panel>
        <Form parse={() => job} onSubmit={submit}>
          <DeckWarnings job={steady} />
          <TitleField {...fields} />
          <WhichFields
            {...fields}
            labels={{
              fromFirst: t('web.cards.books.from-first'),
              chosen: t('web.cards.books.chosen'),
              count: t('web.cards.books.count'),
              serials: t('web.cards.books.serials'),
            }}
          />
          {missing.length > 0 && (
            <Choice
              type="checkbox"
              label={t('screen.print.only-missing')}
              detail={t('screen.print.for-games', {
                count: missing.length,
                games: list(missing.map(({ game }) => game)),
              })}
              checked={isMending}
              onChange={({ target }) => setMending(target.checked)}
            />
          )}
          <PaperFields {...fields} formats={formats} job={steady} isBooks />
          <QrAddressField {...address} warning={job.ok ? warnOfCodes(job.value) : undefined} />
          {warning && <Notice>{say(warning)}</Notice>}
          <ButtonRow pinned>
            <Button type="submit" tone="primary" icon="download">
              {t('web.cards.download-pdf')}
            </Button>
          </ButtonRow>
        </Form>
        {order && <Making order={order} onMade={() => onPrinted(order.job)} />}
      </Panel>
      <div className="stack tight">
        {job.ok && (
          <Remark>
            {explainPiles(job.value)}{' '}
            {t('screen.print.most-books', { most: mostBooks(job.value.pages.length) })}
          </Remark>
        )}
        <Preview job={steady} />
      </div>
    </div>
  );
}
