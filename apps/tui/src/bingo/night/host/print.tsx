import {
  formatsToPrint,
  missingPages,
  warnOfChangedBooks,
  warnOfRenumbering,
  type Desk,
} from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { parseSerials } from '@parlour/engine/internal/bingo';
import { fileStemOf, pagesOfBook } from '@parlour/engine/internal/night';
import { phrase, say, t } from '@parlour/messages';
import { isBooks, USUAL_COUNT, usualPerPage, type Job } from '@parlour/print/job';
import { parseUrl } from '@parlour/print/parse-job';
import { useState, type ReactElement } from 'react';
import { Ask } from '../../../screen/dialogs.tsx';
import { Form, type Answers } from '../../../screen/Form.tsx';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { usualUrl } from '../../print/address.ts';
import {
  afterPrinting,
  beforePrinting,
  parseNightJob,
  printedPages,
  type Kind,
} from '../../print/night.ts';
import { Printing } from '../../print/Printing.tsx';
import { draftOf, type Hosted } from '../desk.ts';
import { askFile } from './ask-file.tsx';
import { layoutFields } from './print-fields.ts';

const FILES = {
  cards: { id: 'cards', title: phrase('terminal.desk.file.cards') },
  books: { id: 'books', title: phrase('terminal.desk.file.books') },
};

export function askToPrint(desk: Desk): ReactElement {
  return <AskWhich desk={desk} />;
}

function titleOf(kind: Kind): string {
  return kind === 'books' ? t('terminal.desk.print.books-title') : t('terminal.desk.print.title');
}

function AskWhich({ desk }: { desk: Desk }): ReactElement {
  const { view, host } = desk.snapshot();
  const { books = 0 } = view;
  const [kind, setKind] = useState<Kind>(books > 0 ? 'books' : 'cards');
  const changed = warnOfChangedBooks(printedPages(view), view);
  const allBooks = `1-${books || USUAL_COUNT}`;
  const renumbering = (typed: string): string[] => {
    const serials = parseSerials(typed.trim() || allBooks);
    const warning = serials.ok && warnOfRenumbering(view, serials.value);
    return warning ? [say(warning)] : [];
  };
  const wording = {
    cards: {
      draft: draftOf(view, 'print'),
      question: t('terminal.desk.print.question'),
      hint: t('terminal.desk.print.hint'),
      suggestion: `${books + 1}-${books + (host.cards || USUAL_COUNT)}`,
    },
    books: {
      draft: draftOf(view, 'print-books'),
      question: t('terminal.desk.print.which-books'),
      hint: books > 0 ? t('terminal.desk.print.books-hint') : t('screen.print.about-books'),
      suggestion: allBooks,
      above: changed && <Prose color={COLOUR.bad}>{say(changed)}</Prose>,
      preview: renumbering,
    },
  };
  const does =
    kind === 'books' ? t('terminal.desk.print.to-cards') : t('terminal.desk.print.to-books');
  return (
    <Ask
      key={kind}
      title={titleOf(kind)}
      {...wording[kind]}
      bindings={[{ keys: ['tab'], does, run: () => setKind(kind === 'books' ? 'cards' : 'books') }]}
      submit={(serials, { open }) => {
        unwrap(parseNightJob(view, kind, { serials, title: '' }));
        open(askLayout(desk, kind, serials));
      }}
    />
  );
}

function askLayout(desk: Desk, kind: Kind, serials: string): ReactElement {
  const { view } = desk.snapshot();
  const url = usualUrl((desk.night as Hosted).room?.client.link);
  const missing = kind === 'books' ? missingPages(printedPages(view), view) : [];
  const { format } = formatsToPrint(view)[0]!;
  const formats = kind === 'books' ? pagesOfBook(view).map((page) => page.format) : [format];
  const initial = {
    ...(kind === 'books' ? { pages: 'all' } : { format }),
    perPage: String(usualPerPage(formats, false)),
    paper: 'a4',
    print: 'usual',
    titled: 'yes',
    sheet: 'yes',
    code: url ? 'usual' : 'none',
  };
  const parse = (answers: Answers): ReturnType<typeof parseNightJob> =>
    parseNightJob(
      view,
      kind,
      {
        ...answers,
        serials,
        ...(answers.titled === 'no' && { title: '' }),
        ...(answers.code === 'usual' && { url }),
        callerSheet: answers.sheet === 'yes',
        largePrint: answers.print === 'large',
      },
      answers.pages === 'missing' && missing.length > 0 ? missing : undefined,
    );
  return (
    <Form
      title={titleOf(kind)}
      status={t('terminal.desk.print.layout')}
      verb={t('terminal.desk.print.next')}
      fields={(answers) => layoutFields(view, kind, missing, url, answers)}
      initial={initial}
      parse={parse}
      open={(job, { code }) => (code === 'other' ? askAddress : askWhere)(desk, kind, job)}
    />
  );
}

function askAddress(desk: Desk, kind: Kind, job: Job): ReactElement {
  return (
    <Ask
      key="address"
      title={titleOf(kind)}
      draft="print/address"
      question={t('terminal.desk.print.address')}
      hint={t('screen.print.about-code')}
      submit={(typed, { replace }) =>
        replace(askWhere(desk, kind, { ...job, url: unwrap(parseUrl(typed)) }))
      }
    />
  );
}

function askWhere(desk: Desk, kind: Kind, job: Job): ReactElement {
  const name = `${fileStemOf(desk.snapshot().view, say)}-${isBooks(job) ? kind : job.format}.pdf`;
  return askFile(FILES[kind], name, async (file, { replace }) => {
    await beforePrinting(desk.snapshot().view, job, (move) => desk.play(move));
    replace(
      <Printing
        title={titleOf(kind)}
        job={job}
        file={file}
        onWritten={() => afterPrinting(desk.snapshot().view, job, (move) => desk.play(move))}
        tell={(outcome) => desk.setNote(outcome)}
      />,
    );
  });
}
