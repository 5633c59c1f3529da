import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Desk } from '@parlour/client/internal/night';
import { ProblemError } from '@parlour/engine';
import type { ReactElement } from 'react';
import { prepareFile, type OutputFile } from '../../../cli/output-file.ts';
import { Ask } from '../../../screen/dialogs.tsx';
import { sayOnLeaving } from '../../../screen/farewell.ts';
import type { Navigation } from '../../../screen/navigation.ts';
import type { NightOutput } from '../files.ts';

/** Asks where a file should go. One that is there already takes a second Enter. */
export function askFile(
  title: string,
  suggestion: string,
  write: (file: OutputFile, navigation: Navigation) => unknown,
): ReactElement {
  let warnedOf: string | undefined;
  const consent = (name: string): void => {
    if (name === warnedOf) return;
    warnedOf = name;
    const message = 'That file is there already. Enter again replaces it.';
    throw new ProblemError({ code: 'exists', message });
  };
  const submit = async (typed: string, navigation: Navigation): Promise<void> => {
    if (typed === '-')
      throw new ProblemError({ code: 'unwritable', message: 'Give the file a name.' });
    const file = resolve(typed.replace(/^~(?=[/\\])/, () => homedir()));
    await write(await prepareFile(title.toLowerCase(), file, consent), navigation);
  };
  return (
    <Ask
      key={title}
      draft={`file/${title}`}
      question="Where should it go?"
      hint="A bare name goes in the folder that you started Parlour from."
      title={title}
      suggestion={suggestion}
      submit={submit}
    />
  );
}

/** Saves one of a night's files where the host says. */
export function askToSave(desk: Desk, { title, nameFor, write }: NightOutput): ReactElement {
  return askFile(title, nameFor(desk.snapshot().view), async (file, { back }) => {
    const note = await write(desk.night, file);
    sayOnLeaving(title, note);
    desk.setNote(note);
    back();
  });
}
