import { useDraft } from '@parlour/client/internal/screens';
import {
  MAX_SERIES,
  type FormatId,
  type Formatted,
  type Serials,
} from '@parlour/engine/internal/bingo';
import type { Failure } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { USUAL_COUNT, warnOfCodes, type PrintJob } from '@parlour/print/job';
import { parsePrintJob } from '@parlour/print/parse-job';
import type { Seed } from '@parlour/rng/seed';
import { useRef, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Field, Form } from '../../ui/form.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { LinksFold } from '../links/fold.tsx';
import { FormatPicker } from '../patterns/picker.tsx';
import styles from './cards.module.css';
import { fieldsOfChoices, usualChoices, type Choices } from './choices.ts';
import { DeckWarnings, PaperFields, TitleField, WhichFields } from './fields.tsx';
import { Making } from './making.tsx';
import { Preview, useSteadyJob } from './preview.tsx';
import { QrAddressField, useQrAddress } from './qr-address.tsx';
import type { Order } from './worker.ts';

interface CardChoices extends Choices {
  readonly format: FormatId;
  readonly series: Seed;
}

interface CardsFormProps {
  series: Seed;
  canChangeSeries?: boolean;
  title?: string;
  formats: readonly Formatted[];
  /** What stands under the formats, to offer others. */
  children?: ReactNode;
  /** What the address asks for, which goes before the draft until that is changed. */
  linked?: Partial<CardChoices>;
  /** Hears that the form no longer shows what is `linked`. */
  onUnlinked?: () => void;
  /** The serial from which cards are counted. */
  first?: number;
  /** How many are asked for at first. */
  count?: number;
  /** Refuses serials that may not be printed here. */
  check?: (serials: Serials) => Failure | undefined;
  /** Hears of each file once it is downloaded or opened to print. The job has its format and its serials. */
  onPrinted?: (job: PrintJob) => void;
  /** Hears of links that are handed out, with a job of every card up to the last that may be. */
  onHanded?: (job: PrintJob) => void;
  /** Where to go with the cards that the form describes. */
  onward?: (job: PrintJob) => ReactNode;
}

/** Makes and downloads cards as PDF or CSV, beside a preview. Render it only in the browser. */
export function CardsForm({
  series,
  canChangeSeries,
  title = '',
  formats,
  children,
  linked = {},
  onUnlinked,
  first = 1,
  count = USUAL_COUNT,
  check,
  onPrinted,
  onHanded,
  onward,
}: CardsFormProps): ReactNode {
  const place = canChangeSeries ? 'cards' : `cards/${series}`;
  const [draft, keep] = useDraft<Partial<CardChoices>>(place, {});
  const address = useQrAddress(`${place}/url`);
  // The address changes a moment after the field does.
  const [leftLink, leaveLink] = useState<string>();
  const changes = JSON.stringify(linked) === leftLink ? draft : { ...draft, ...linked };
  const game = formats.find(({ format }) => format === changes.format) ?? formats[0]!;
  const ownTitle = game.deck?.title;
  const choices: CardChoices = {
    series,
    ...usualChoices(ownTitle ? '' : title, count, first),
    ...changes,
    format: game.format,
  };
  const parsed = parsePrintJob({ ...fieldsOfChoices(choices, first), url: address.url }, game);
  const job = (parsed.ok && check?.(parsed.value.serials)) || parsed;
  const steady = useSteadyJob(job);
  const [order, setOrder] = useState<Order & { job: PrintJob }>();
  const kind = useRef<Order['kind']>('pdf');

  function change(changed: Partial<CardChoices>): void {
    // The series is kept too: more cards, printed later, must belong with the first.
    keep({ ...changes, series: choices.series, ...changed });
    if (!Object.keys(changed).some((name) => name in linked)) return;
    leaveLink(JSON.stringify(linked));
    onUnlinked?.();
  }

  function noteLinks(handed: Serials): void {
    change({});
    if (!job.ok) return;
    const last = Math.max(handed.at(-1)![1], job.value.serials.at(-1)![1]);
    onHanded?.({ ...job.value, serials: [[1, last]] });
  }

  const fields = { choices, change };
  const wayOn = job.ok && onward?.(job.value);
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
          <DeckWarnings job={steady} />
          <TitleField {...fields} placeholder={ownTitle || t('screen.print.untitled')} />
          {formats.length > 1 && (
            <FormatPicker
              formats={formats}
              value={choices.format}
              onChange={(id) => change({ format: id })}
            />
          )}
          {children}
          <WhichFields
            {...fields}
            labels={{
              fromFirst: t('web.cards.from-first', { first }),
              chosen: t('web.cards.chosen'),
              count: t('web.cards.field.count'),
              serials: t('web.cards.field.serials'),
            }}
          />
          <PaperFields {...fields} formats={[choices.format]} job={steady} />
          {canChangeSeries && (
            <Field
              label={t('web.cards.field.series')}
              autoCapitalize="none"
              spellCheck={false}
              value={choices.series}
              onChange={({ target }) => change({ series: target.value })}
            />
          )}
          <Remark>{t('web.cards.about-series', { most: MAX_SERIES })}</Remark>
          <QrAddressField {...address} warning={job.ok ? warnOfCodes(job.value) : undefined} />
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
        {order && (
          <Making order={order} onMade={() => onPrinted?.(order.job)}>
            {wayOn}
          </Making>
        )}
        {canChangeSeries && <LinksFold job={job} onHanded={noteLinks} />}
        {!order && wayOn}
      </Panel>
      <Preview job={steady} />
    </div>
  );
}
