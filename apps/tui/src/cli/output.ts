import type { ReactElement } from 'react';

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(result: object): void {
  print(JSON.stringify(result));
}

/** Writes a message to stderr, where it stays out of a piped result. */
export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Whether a person is at a terminal that can show the interactive screens, and wants them. */
export function wantsScreens({ plain, json }: { plain?: boolean; json?: boolean }): boolean {
  return (
    !plain && !json && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb'
  );
}

/** Shows the screen that `load` gives, until the player leaves. Check `wantsScreens` first. */
export async function openScreens(load: () => Promise<ReactElement>): Promise<void> {
  await (await import('../screen/take-over.ts')).takeOver(load);
}
