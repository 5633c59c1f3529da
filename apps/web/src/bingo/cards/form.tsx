import { useDraft } from '@parlour/client/internal/screens';
import {
  countSerials,
  FORMATS,
  formatSerials,
  MAX_SERIES,
  type FormatId,
  type Serials,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { PAPERS, parsePrintJob, PER_PAGE, usualPerPage, type PrintJob } from '@parlour/print/job';
import type { Seed } from '@parlour/rng/seed';
import type { Result } from '@parlour/engine';
import { useDeferredValue, useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Choice, Field, FieldRow, Form, Select } from '../../ui/form.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { FormatPicker } from '../patterns/picker.tsx';
import styles from './cards.module.css';
import { Making } from './making.tsx';
import { usualPaper } from './paper.ts';
import { Preview } from './preview.tsx';
import type { Order } from './worker.ts';

/** The form's fields as typed, not yet checked. */
interface Choices {
  readonly format: FormatId;
  readonly series: Seed;
  readonly title: string;
  /** Which of the next two fields is in use. */
  readonly by: 'count' | 'serials';
  readonly count: string;
  readonly serials: string;
  /** Left out, it follows the format and the size of print. */
  readonly perPage?: string;
  readonly paper: string;
  readonly largePrint: boolean;
}

interface CardsFormProps {
  series: Seed;
  canChangeSeries?: boolean;
  title?: string;
  formats: readonly FormatId[];
  /** What the address asks for, which goes before the draft until that is changed. */
  linked?: Partial<Choices>;
  /** Hears that the form no longer shows what is `linked`. */
  onUnlinked?: () => void;
  /** The cards asked for at first. */
  serials?: Serials;
  /** Hears of each file once it is downloaded or opened to print. The job has its format and its serials. */
  onPrinted?: (job: PrintJob) => void;
}

/** Makes and downloads cards as PDF or CSV, beside a preview. Render it only in the browser. */
export function CardsForm({
  series,
  canChangeSeries,
  title = '',
  formats,
  linked = {},
  onUnlinked,
  serials = [[1, 60]],
  onPrinted,
}: CardsFormProps): ReactNode {
  const [draft, keep] = useDraft<Partial<Choices>>(
    canChangeSeries ? 'cards' : `cards/${series}`,
    {},
  );
  // The address changes a moment after the field does.
  const [leftLink, leaveLink] = useState<string>();
  const changes = JSON.stringify(linked) === leftLink ? draft : { ...draft, ...linked };
  const choices: Choices = {
    series,
    title,
    by: serials.at(-1)?.[1] === countSerials(serials) ? 'count' : 'serials',
    count: `${countSerials(serials)}`,
    serials: formatSerials(serials),
    paper: usualPaper(),
    largePrint: false,
    ...changes,
    format: formats.find((id) => id === changes.format) ?? formats[0]!,
  };
  const job = parseChoices(choices);
  // The preview keeps the last job that made sense, so that it holds still during typing.
  const [lastGood, setLastGood] = useState(job);
  if (job.ok && JSON.stringify(job) !== JSON.stringify(lastGood)) setLastGood(job);
  const previewed = useDeferredValue(lastGood);
  const [order, setOrder] = useState<Order>();
  const kind = useRef<Order['kind']>('pdf');
  const chosen = FORMATS[choices.format];

  function change(changed: Partial<Choices>): void {
    // The series is kept too: more cards, printed later, must belong with the first.
    keep({ ...changes, series: choices.series, ...changed });
    if (!Object.keys(changed).some((name) => name in linked)) return;
    leaveLink(JSON.stringify(linked));
    onUnlinked?.();
  }

  const bind = (name: Exclude<keyof Choices, 'format' | 'largePrint'>): object => ({
    value: choices[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => change({ [name]: target.value }),
  });

  return (
    <div className={styles.cards}>
      <Panel>
        <Form
          parse={() => job}
          onSubmit={(wanted) => {
            change({});
            setOrder({ job: wanted, kind: kind.current });
          }}
        >
          <Field
            label={t('web.cards.field.title')}
            placeholder={t('screen.print.untitled')}
            dir="auto"
            {...bind('title')}
          />
          {formats.length > 1 && (
            <FormatPicker
              formats={formats}
              value={choices.format}
              onChange={(id) => change({ format: id })}
            />
          )}
          <FieldRow>
            <Select label={t('web.cards.field.which')} {...bind('by')}>
              <option value="count">{t('web.cards.from-first')}</option>
              <option value="serials">{t('web.cards.chosen')}</option>
            </Select>
            {choices.by === 'count' ? (
              <Field label={t('web.cards.field.count')} inputMode="numeric" {...bind('count')} />
            ) : (
              <Field label={t('web.cards.field.serials')} {...bind('serials')} />
            )}
          </FieldRow>
          <FieldRow>
            <Select
              label={t('web.cards.field.per-page')}
              {...bind('perPage')}
              value={choices.perPage ?? usualPerPage(chosen, choices.largePrint)}
            >
              {PER_PAGE.map((count) => (
                <option key={count} value={count}>
                  {count === chosen.strip ? t('web.cards.a-strip', { count }) : count}
                </option>
              ))}
            </Select>
            <Select label={t('web.cards.field.paper')} {...bind('paper')}>
              {Object.entries(PAPERS).map(([id, { name }]) => (
                <option key={id} value={id}>
                  {say(name)}
                </option>
              ))}
            </Select>
          </FieldRow>
          <Choice
            type="checkbox"
            label={t('web.cards.field.large-print')}
            detail={t('web.cards.large-print-detail')}
            checked={choices.largePrint}
            onChange={({ target }) => change({ largePrint: target.checked, perPage: undefined })}
          />
          {canChangeSeries && (
            <Field
              label={t('web.cards.field.series')}
              autoCapitalize="none"
              spellCheck={false}
              {...bind('series')}
            />
          )}
          <Remark>{t('web.cards.about-series', { most: MAX_SERIES })}</Remark>
          <ButtonRow pinned>
            <Button
              type="submit"
              tone="primary"
              icon="download"
              onClick={() => (kind.current = 'pdf')}
            >
              {t('web.cards.download-pdf')}
            </Button>
            <Button type="submit" onClick={() => (kind.current = 'csv')}>
              {rich('web.cards.download-csv', {
                spoken: (text) => <span className="spoken">{text}</span>,
              })}
            </Button>
          </ButtonRow>
        </Form>
        {order && <Making order={order} onMade={onPrinted} />}
      </Panel>
      {previewed.ok && <Preview job={previewed.value} />}
    </div>
  );
}

function parseChoices({ by, count, serials, ...rest }: Choices): Result<PrintJob> {
  return parsePrintJob({ ...rest, ...(by === 'count' ? { count } : { serials }) });
}
