import { formatsToPrint, moveAfterPrinting, type Desk } from '@parlour/client/internal/night';
import { ProblemError, unwrap, type Steps } from '@parlour/engine';
import { countSerials, FORMATS, parseSerials } from '@parlour/engine/internal/bingo';
import { fileStemOf, nameNight } from '@parlour/engine/internal/night';
import { phrase, say, t } from '@parlour/messages';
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
import { saveCardsSteps } from '../../print/save.ts';
import { draftOf } from '../desk.ts';
import { askFile } from './ask-file.tsx';

const CARDS_FILE = { id: 'cards', title: phrase('terminal.desk.file.cards') };
const USUAL_CARDS = 60;

export function askToPrint(desk: Desk): ReactElement {
  const { view, host } = desk.snapshot();
  return (
    <Ask
      title={t('terminal.desk.print.title')}
      draft={draftOf(view, 'print')}
      question={t('terminal.desk.print.question')}
      hint={t('terminal.desk.print.hint')}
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
  const { format, series } = view;
  const title = say(nameNight(view));
  const formats = formatsToPrint(view);
  const counts = PER_PAGE.map(
    (count) => [count, t('terminal.desk.print.per-page-hint', { count })] as const,
  );
  const fields: Field[] = [
    {
      name: 'format',
      label: t('terminal.desk.print.format'),
      choices: Object.fromEntries(formats.map((id) => [id, t('terminal.desk.print.format-hint')])),
      names: Object.fromEntries(formats.map((id) => [id, say(FORMATS[id].name)])),
    },
    {
      name: 'perPage',
      label: t('terminal.desk.print.per-page'),
      choices: Object.fromEntries(counts),
    },
    {
      name: 'paper',
      label: t('terminal.desk.print.paper'),
      choices: {
        a4: t('terminal.desk.print.a4-hint'),
        letter: t('terminal.desk.print.letter-hint'),
      },
      names: { a4: 'A4', letter: t('screen.print.letter') },
    },
    {
      name: 'print',
      label: t('terminal.desk.print.type'),
      choices: {
        usual: t('terminal.desk.print.usual-hint'),
        large: t('terminal.desk.print.large-hint'),
      },
      names: { usual: t('terminal.desk.print.usual'), large: t('terminal.desk.print.large') },
    },
    {
      name: 'titled',
      label: t('terminal.desk.print.titled'),
      choices: { yes: title, no: t('terminal.desk.print.untitled-hint') },
      names: { yes: t('terminal.desk.yes'), no: t('terminal.desk.no') },
    },
  ];
  const perPage = String(usualPerPage(FORMATS[format], false));
  const parse = (answers: Answers): ReturnType<typeof parsePrintJob> =>
    parsePrintJob({
      ...answers,
      series,
      serials,
      title: answers.titled === 'yes' ? title : '',
      largePrint: answers.print === 'large',
    });
  const open = (job: PrintJob): ReactElement =>
    askFile(CARDS_FILE, `${fileStemOf(view, say)}-${job.format}.pdf`, (file, { replace }) =>
      replace(<Printing desk={desk} job={job} steps={attempt(job, file)} />),
    );
  const initial = { format, perPage, paper: 'a4', print: 'usual', titled: 'yes' };
  return (
    <Form
      title={t('terminal.desk.print.title')}
      status={t('terminal.desk.print.layout')}
      verb={t('terminal.desk.print.next')}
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
    yield* saveCardsSteps(job, file);
    return {
      isWritten: true,
      note: t('terminal.desk.print.written', { job: describeJob(job), file: file.name }),
    };
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return { isWritten: false, note: say(error) };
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
    <Frame
      title={t('terminal.desk.print.title')}
      bindings={result ? [] : [{ keys: ['escape'], does: t('terminal.key.cancel'), run: back }]}
    >
      <Centred>
        <Text>{t('terminal.desk.print.making', { job: describeJob(job) })}</Text>
        <ProgressBar done={done / countSerials(job.serials)} width={40} />
      </Centred>
    </Frame>
  );
}
