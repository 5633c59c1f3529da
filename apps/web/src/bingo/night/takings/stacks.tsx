import { papersOf, parseStack, unsoldOf, type Paper } from '@parlour/client/internal/night';
import { countSerials } from '@parlour/engine/internal/bingo';
import type { NightView } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Field } from '../../../ui/form.tsx';
import { Fold, Remark } from '../../../ui/panel.tsx';

type TypedStacks = Readonly<Record<Paper, string>>;

export const WHOLE_STACKS: TypedStacks = { book: '', card: '' };

interface StacksProps {
  view: NightView;
  stacks: TypedStacks;
  onChange: (stacks: TypedStacks) => void;
}

/** Which books and cards this seller holds, so that two doors do not offer the same one. */
export function Stacks({ view, stacks, onChange }: StacksProps): ReactNode {
  const till = view.till!;
  const papers = papersOf(till);

  function describe(paper: Paper): string {
    const stack = parseStack(stacks[paper]);
    if (!stack.ok) return say(stack.problem);
    if (till.books + till.cards === 0) return stacks[paper];
    return t('web.till.stack.left', {
      paper,
      count: countSerials(unsoldOf(view, paper, stack.value)),
    });
  }

  return (
    <Fold title={t('web.till.stack.title')} value={describe(papers[0]!)}>
      <Remark>{t('web.till.stack.advice')}</Remark>
      {papers.map((paper) => (
        <div key={paper} className="stack tight">
          <Field
            label={t('web.till.stack.label', { paper })}
            placeholder={t('web.till.stack.all')}
            value={stacks[paper]}
            onChange={({ target }) => onChange({ ...stacks, [paper]: target.value })}
          />
          <Remark>{describe(paper)}</Remark>
        </div>
      ))}
    </Fold>
  );
}
