import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { ProblemError } from '@parlour/engine/result';
import type { ReactElement } from 'react';
import { sayOnLeaving } from '../../../screen/farewell.ts';
import type { Navigation } from '../../../screen/navigation.ts';
import type { Desk } from '../desk.ts';
import { Ask } from '../../../screen/dialogs.tsx';
import type { NightOutput } from '../files.ts';

/** Asks where a file should go. One that is there already takes a second Enter. */
export function askFile(
  title: string,
  suggestion: string,
  write: (file: string, navigation: Navigation) => void,
): ReactElement {
  let warnedOf: string | undefined;
  const submit = (typed: string, navigation: Navigation): void => {
    const file = resolve(typed.replace(/^~(?=[/\\])/, () => homedir()));
    if (!existsSync(file) || file === warnedOf) return write(file, navigation);
    warnedOf = file;
    const message = 'That file is there already. Enter again replaces it.';
    throw new ProblemError({ code: 'exists', message });
  };
  return (
    <Ask
      key={title}
      question="Where should it go?"
      hint="A bare name goes in the folder that you started Parlour from."
      {...{ title, suggestion, submit }}
    />
  );
}

/** Saves one of a night's files where the host says. */
export function askToSave(desk: Desk, { title, nameFor, write }: NightOutput): ReactElement {
  return askFile(title, nameFor(desk.night), (file, { back }) => {
    const note = write(desk.night, file);
    sayOnLeaving(title, note);
    desk.set({ note });
    back();
  });
}
