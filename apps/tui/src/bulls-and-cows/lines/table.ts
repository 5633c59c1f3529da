import { Prompter } from '../../cli/prompter.ts';
import { dismissCoach } from '../coach/remote.ts';

export const RESIGN = 'resign';

/** Runs line mode, then closes stdin and the coach's thread so that the program can end. */
export async function converse(talk: (prompter: Prompter) => Promise<void>): Promise<void> {
  const prompter = new Prompter();
  try {
    await talk(prompter);
  } finally {
    await Promise.all([prompter.close(), dismissCoach()]);
  }
}
