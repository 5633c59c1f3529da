import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Desk } from '@parlour/client/internal/night';
import { errorOf } from '@parlour/engine/internal/shared';
import { lower, phrase, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { prepareFile, type OutputFile } from '../../../cli/output-file.ts';
import { Ask } from '../../../screen/dialogs.tsx';
import { sayOnLeaving } from '../../../screen/farewell.ts';
import type { Navigation } from '../../../screen/navigation.ts';
import type { NightOutput } from '../files.ts';

/** Asks where a file should go. One that is there already takes a second Enter. */
export function askFile(
  { id, title }: Pick<NightOutput, 'id' | 'title'>,
  suggestion: string,
  write: (file: OutputFile, navigation: Navigation) => unknown,
): ReactElement {
  let warnedOf: string | undefined;
  const consent = (name: string): void => {
    if (name === warnedOf) return;
    warnedOf = name;
    throw errorOf('exists', phrase('terminal.desk.file.exists'));
  };
  const submit = async (typed: string, navigation: Navigation): Promise<void> => {
    if (typed === '-') throw errorOf('unwritable', phrase('terminal.desk.file.no-name'));
    await write(await prepareFile(lower(title), typedPath(typed), consent), navigation);
  };
  return (
    <Ask
      key={id}
      draft={`file/${id}`}
      question={t('terminal.desk.file.question')}
      hint={t('terminal.desk.file.hint')}
      title={say(title)}
      suggestion={suggestion}
      submit={submit}
    />
  );
}

/** Saves one of a night's files where the host says. */
export function askToSave(desk: Desk, output: NightOutput): ReactElement {
  const { id, nameFor, write } = output;
  return askFile(output, nameFor(desk.snapshot().view), async (file, { back }) => {
    const note = await write(desk.night, file);
    sayOnLeaving(`file/${id}`, note);
    desk.setNote(note);
    back();
  });
}

/** A file's name as it is typed with no shell to expand it. */
export function typedPath(typed: string): string {
  return resolve(typed.replace(/^~(?=[/\\])/, () => homedir()));
}
