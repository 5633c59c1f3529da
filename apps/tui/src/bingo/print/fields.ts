import { t } from '@parlour/messages';
import { PER_PAGE } from '@parlour/print/job';
import type { Field } from '../../screen/Form.tsx';
import type { Kind } from './night.ts';

/** What every form that prints asks: how many to a page, on what paper, and in what type. */
export function paperFields(kind: Kind): Field[] {
  const counts = PER_PAGE.map(
    (count) => [count, t('terminal.desk.print.per-page-hint', { count })] as const,
  );
  return [
    {
      name: 'perPage',
      label: kind === 'books' ? t('screen.print.per-sheet') : t('terminal.desk.print.per-page'),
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
  ];
}

export function sheetField(): Field {
  return {
    name: 'sheet',
    label: t('screen.print.sheet.name'),
    choices: { yes: t('screen.print.sheet.detail'), no: t('terminal.desk.print.no-sheet-hint') },
    names: { yes: t('terminal.desk.yes'), no: t('terminal.desk.no') },
  };
}
