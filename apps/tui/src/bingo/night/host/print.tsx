import { formatsToPrint, moveAfterPrinting, type Desk } from '@parlour/client/internal/night';
import { ProblemError, unwrap, type Steps } from '@parlour/engine';
import { countSerials, FORMATS, parseSerials } from '@parlour/engine/internal/bingo';
import { fileStemOf } from '@parlour/engine/internal/night';
import { parsePrintJob, PER_PAGE, usualPerPage, type PrintJob } from '@parlour/print/job';
import { describeJob } from '@parlour/print/pages';
import { Text } from 'ink';
import { useEffect, type ReactElement } from 'react';
import type { OutputFile } from '../../../cli/output-file.ts';
import { Ask } from '../../../screen/dialogs.tsx';
import { Form, type Answers, type Field } from '../../../screen/Form.tsx';
import { Frame } from '../../../screen/Frame.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Centred } from '../../../screen/space.tsx';
import { ProgressBar } from '../../../screen/text.tsx';
import { useWork } from '../../../screen/work.ts';
import { savePdfSteps } from '../../print/save.ts';
import { draftOf } from '../desk.ts';
import { askFile } from './ask-file.tsx';

const TITLE = 'Print cards';
const USUAL_CARDS = 60;

export function askToPrint(desk: Desk): ReactElement {
  const { view, host } = desk.snapshot();
  return (
    <Ask
      title={TITLE}
      draft={draftOf(view, 'print')}
      question="Which serials?"
      hint="A range such as 1-120, or any cards to reprint."
      suggestion={`1-${host.cards || USUAL_CARDS}`}
      submit={(typed, { open }) => {
        unwrap(parseSerials(typed));
        open(askLayout(desk, typed));
      }}
    />
  );
}

function askLayout(desk: Desk, serials: string): ReactElement {
  const { view } = desk.snapshot();
  const { format, series, title } = view;
  const formats = formatsToPrint(view).map(
    (id) => [FORMATS[id].title, 'Each format needs its own cards.'] as const,
  );
  const counts = PER_PAGE.map((count) => [count, `${count} on each page.`] as const);
  const fields: Field[] = [
    { name: 'format', label: 'Format', choices: Object.fromEntries(formats) },
    { name: 'perPage', label: 'Cards a page', choices: Object.fromEntries(counts) },
    { name: 'paper', label: 'Paper', choices: { A4: '210 × 297 mm.', Letter: '8½ × 11 inches.' } },
    {
      name: 'print',
      label: 'Print',
      choices: { usual: 'In colour.', large: 'Bigger numbers, in black.' },
    },
    {
      name: 'titled',
      label: 'Title',
      choices: { yes: title, no: 'For a title that cannot be printed, such as one with an emoji.' },
    },
  ];
  const perPage = String(usualPerPage(FORMATS[format], false));
  const parse = (answers: Answers): ReturnType<typeof parsePrintJob> =>
    parsePrintJob({
      ...answers,
      format: formatsToPrint(view).find((id) => FORMATS[id].title === answers.format),
      paper: answers.paper!.toLowerCase(),
      series,
      serials,
      title: answers.titled === 'yes' ? title : '',
      largePrint: answers.print === 'large',
    });
  const open = (job: PrintJob): ReactElement =>
    askFile('The cards', `${fileStemOf(view)}-${job.format}.pdf`, (file, { replace }) =>
      replace(<Printing desk={desk} job={job} steps={attempt(job, file)} />),
    );
  const initial = {
    format: FORMATS[format].title,
    perPage,
    paper: 'A4',
    print: 'usual',
    titled: 'yes',
  };
  return (
    <Form
      title={TITLE}
      status="Layout"
      verb="next"
      fields={() => fields}
      initial={initial}
      parse={parse}
      open={open}
    />
  );
}

interface Outcome {
  readonly isWritten: boolean;
  readonly note: string;
}

function* attempt(job: PrintJob, file: OutputFile): Steps<Outcome> {
  try {
    yield* savePdfSteps(job, file);
    return { isWritten: true, note: `Wrote ${describeJob(job)} to ${file.name}.` };
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return { isWritten: false, note: error.message };
  }
}

function Printing(props: { desk: Desk; job: PrintJob; steps: Steps<Outcome> }): ReactElement {
  const { desk, job, steps } = props;
  const { back } = useNavigation();
  const { done, result } = useWork(steps, false);
  useEffect(() => {
    if (!result) return;
    void (async () => {
      const move = moveAfterPrinting(desk.snapshot().view.host!, job.serials);
      if (result.isWritten && move) await desk.play(move);
      desk.setNote(result.note);
      back();
    })();
  }, [result, desk, job, back]);
  return (
    <Frame title={TITLE} bindings={result ? [] : [{ keys: ['escape'], does: 'cancel', run: back }]}>
      <Centred>
        <Text>Making {describeJob(job)}</Text>
        <ProgressBar done={done / countSerials(job.serials)} width={40} />
      </Centred>
    </Frame>
  );
}
