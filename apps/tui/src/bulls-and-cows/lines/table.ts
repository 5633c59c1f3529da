import { Prompter } from '../../cli/prompter.ts';
import { dismissCoach } from '../coach/remote.ts';

/** The word that gives up, in place of a guess. */
export const RESIGN = 'resign';

/** Holds a conversation in lines, and lets go of all that would keep the program running. */
export async function converse(talk: (prompter: Prompter) => Promise<void>): Promise<void> {
  const prompter = new Prompter();
  try {
    await talk(prompter);
  } finally {
    await Promise.all([prompter.close(), dismissCoach()]);
  }
}
