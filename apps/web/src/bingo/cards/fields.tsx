import { formatOf, type FormatId } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { decksOf, PAPERS, PER_PAGE, usualPerPage, type Job } from '@parlour/print/job';
import { lazy, Suspense, type ChangeEvent, type ReactNode } from 'react';
import { Choice, Field, FieldRow, Select } from '../../ui/form.tsx';
import type { Choices, ChoicesProps } from './choices.ts';

const Warnings = lazy(async () => ({ default: (await import('./decks/warnings.tsx')).Warnings }));

function bind(
  { choices, change }: ChoicesProps,
  name: Exclude<keyof Choices, 'largePrint' | 'callerSheet'>,
): object {
  return {
    value: choices[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => change({ [name]: target.value }),
  };
}

/** It heads a form, since lower down the pinned button could cover it. */
export function DeckWarnings({ job }: { job: Job | undefined }): ReactNode {
  return <Suspense>{job && decksOf(job).length > 0 && <Warnings job={job} />}</Suspense>;
}

export function TitleField(props: ChoicesProps & { placeholder?: string }): ReactNode {
  return (
    <Field
      label={t('web.cards.field.title')}
      placeholder={props.placeholder}
      dir="auto"
      translate="no"
      {...bind(props, 'title')}
    />
  );
}

interface WhichProps extends ChoicesProps {
  labels: Record<'fromFirst' | 'chosen' | 'count' | 'serials', string>;
}

/** How many to print, or else which. */
export function WhichFields({ labels, ...props }: WhichProps): ReactNode {
  return (
    <FieldRow>
      <Select label={t('web.cards.field.which')} {...bind(props, 'by')}>
        <option value="count">{labels.fromFirst}</option>
        <option value="serials">{labels.chosen}</option>
      </Select>
      {props.choices.by === 'count' ? (
        <Field label={labels.count} inputMode="numeric" {...bind(props, 'count')} />
      ) : (
        <Field label={labels.serials} {...bind(props, 'serials')} />
      )}
    </FieldRow>
  );
}

interface PaperProps extends ChoicesProps {
  formats: readonly FormatId[];
  isBooks?: boolean;
  /** The last that made sense. */
  job: Job | undefined;
}

/** How they lie on the paper. */
export function PaperFields({ formats, isBooks, job, ...props }: PaperProps): ReactNode {
  const { choices, change } = props;
  const strip = isBooks ? undefined : formatOf(formats[0]!).strip;
  const hasDecks = job && decksOf(job).length > 0;
  return (
    <>
      <FieldRow>
        <Select
          label={isBooks ? t('screen.print.per-sheet') : t('web.cards.field.per-page')}
          {...bind(props, 'perPage')}
          value={choices.perPage ?? usualPerPage(formats, choices.largePrint)}
        >
          {PER_PAGE.map((count) => (
            <option key={count} value={count}>
              {count === strip ? t('web.cards.a-strip', { count }) : count}
            </option>
          ))}
        </Select>
        <Select label={t('web.cards.field.paper')} {...bind(props, 'paper')}>
          {Object.entries(PAPERS).map(([id, { name }]) => (
            <option key={id} value={id}>
              {say(name)}
            </option>
          ))}
        </Select>
      </FieldRow>
      {hasDecks && (
        <Choice
          type="checkbox"
          label={t('screen.print.sheet.name')}
          detail={t('screen.print.sheet.detail')}
          checked={choices.callerSheet}
          onChange={({ target }) => change({ callerSheet: target.checked })}
        />
      )}
      <Choice
        type="checkbox"
        label={t('web.cards.field.large-print')}
        detail={hasDecks ? t('web.cards.large-words-detail') : t('web.cards.large-print-detail')}
        checked={choices.largePrint}
        onChange={({ target }) => change({ largePrint: target.checked, perPage: undefined })}
      />
    </>
  );
}
