import { parseWholeNumber, ProblemError, unwrap, type Result } from '@parlour/engine';
import { MAX_SERIES, type Formatted } from '@parlour/engine/internal/bingo';
import { deckFileName } from '@parlour/engine/internal/decks';
import { phrase, t } from '@parlour/messages';
import { usualPerPage, type Job } from '@parlour/print/job';
import { parsePrintJob } from '@parlour/print/parse-job';
import { freshSeed } from '@parlour/rng/seed';
import type { ReactElement } from 'react';
import { Ask } from '../../screen/dialogs.tsx';
import { Form, type Answers } from '../../screen/Form.tsx';
import { askFile } from '../night/host/ask-file.tsx';
import { usualUrl } from './address.ts';
import { paperFields, sheetField } from './fields.ts';
import { Printing } from './Printing.tsx';
import { noteUse } from '../decks/library.ts';
import { leaveNews } from '../decks/news.ts';
import { keepPrinted, printedOf, type Printed } from './printed.ts';

const FILE = { id: 'made-cards', title: phrase('terminal.desk.file.cards') };

/** Asks how many cards to print, how they should look, and where they go. */
export function askToPrint(game: Formatted, players: number): ReactElement {
  const series = printedOf(game)?.series ?? freshSeed();
  return (
    <Ask
      title={t('terminal.desk.print.title')}
      question={t('terminal.decks.ask-count')}
      suggestion={`${players}`}
      draft="printed/count"
      submit={(count, { open }) => {
        const cards = unwrap(parseWholeNumber(count, phrase('screen.print.count'), 1, MAX_SERIES));
        open(askLayout(game, { series, cards }));
      }}
    />
  );
}

function askLayout(game: Formatted, printed: Printed): ReactElement {
  const title = t('terminal.desk.print.title');
  const perPage = `${usualPerPage([game.format], false)}`;
  const parse = (answers: Answers): Result<Job> => {
    const look = { callerSheet: answers.sheet === 'yes', largePrint: answers.print === 'large' };
    const { series, cards: count } = printed;
    return parsePrintJob({ ...answers, ...look, series, count, url: usualUrl() }, game);
  };
  const onWritten = async (): Promise<void> => {
    keepPrinted(game, printed);
    const problem = game.deck && (await noteUse(game.deck));
    if (problem) throw new ProblemError(problem);
  };
  return (
    <Form
      title={title}
      status={t('terminal.desk.print.layout')}
      verb={t('terminal.desk.print.next')}
      fields={() => [...paperFields('cards'), ...(game.deck ? [sheetField()] : [])]}
      initial={{ perPage, paper: 'a4', print: 'usual', sheet: 'yes' }}
      parse={parse}
      open={(job) =>
        askFile(FILE, fileNameOf(game), (file, { replace }) =>
          replace(<Printing {...{ title, job, file, onWritten }} tell={leaveNews} />),
        )
      }
    />
  );
}

function fileNameOf({ format, deck }: Formatted): string {
  return deck ? deckFileName(deck).replace(/\w+$/, 'pdf') : `${format}.pdf`;
}
