import { t } from '@parlour/messages';

/** Whether a typed answer agrees: in English, which scripts rely on, or in the reader's language. */
export function isYes(answer = ''): boolean {
  const own = t('terminal.cli.yes-answers').split(' ');
  return ['y', 'yes', ...own].includes(answer.trim().normalize().toLowerCase());
}
