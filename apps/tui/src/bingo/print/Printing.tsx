import { ProblemError, type Steps } from '@parlour/engine';
import { list, phrase, say, t, type Words } from '@parlour/messages';
import { countCards, type Job } from '@parlour/print/job';
import { describeJob } from '@parlour/print/pages';
import { Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import type { OutputFile } from '../../cli/output-file.ts';
import { Frame } from '../../screen/Frame.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { Centred } from '../../screen/space.tsx';
import { ProgressBar } from '../../screen/text.tsx';
import { useWork } from '../../screen/work.ts';
import { saveCardsSteps } from './save.ts';

interface Props {
  readonly title: string;
  readonly job: Job;
  readonly file: OutputFile;
  /** Brings the cards into play once they are written. It may throw a `ProblemError`. */
  readonly onWritten: () => unknown;
  readonly tell: (outcome: string) => void;
}

/** Writes a job's file with a bar of progress, and goes back with word of it. */
export function Printing({ title, job, file, onWritten, tell }: Props): ReactElement {
  const { back } = useNavigation();
  const [steps] = useState(() => attempt(job, file));
  const { done, result } = useWork(steps, false);
  useEffect(() => {
    if (!result) return;
    void (async () => {
      const refusal = result.refusal ?? (await bringIntoPlay(onWritten));
      const written = phrase('terminal.desk.print.written', {
        job: describeJob(job),
        file: file.name,
      });
      tell(say(result.refusal ?? list([written, ...(refusal ? [refusal] : result.warnings)], ' ')));
      back();
    })();
  }, [result, job, file, onWritten, tell, back]);
  return (
    <Frame
      title={title}
      bindings={result ? [] : [{ keys: ['escape'], does: t('terminal.key.cancel'), run: back }]}
    >
      <Centred>
        <Text>{t('terminal.desk.print.making', { job: describeJob(job) })}</Text>
        <ProgressBar done={done / countCards(job)} width={40} />
      </Centred>
    </Frame>
  );
}

function* attempt(job: Job, file: OutputFile): Steps<{ refusal?: Words; warnings: Words[] }> {
  try {
    return { warnings: yield* saveCardsSteps(job, file) };
  } catch (error) {
    return { refusal: refusalIn(error), warnings: [] };
  }
}

function bringIntoPlay(onWritten: () => unknown): Promise<Words | undefined> {
  return Promise.resolve()
    .then(onWritten)
    .then(() => undefined, refusalIn);
}

function refusalIn(error: unknown): Words {
  if (error instanceof ProblemError) return error;
  throw error;
}
