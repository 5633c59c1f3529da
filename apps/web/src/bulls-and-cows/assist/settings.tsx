import { ok } from '@parlour/engine';
import { formatClue, parseClues } from '@parlour/engine/internal/bulls-and-cows';
import type { SomeOptions } from '@parlour/engine/internal/shared';
import { parseSituation, type Situation } from '@parlour/engine/internal/solver';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { OptionFields, settingsOf, type SettingsProps } from '../../play/option-fields.tsx';
import { Button } from '../../ui/button.tsx';
import { Form } from '../../ui/form.tsx';
import { Remark } from '../../ui/panel.tsx';
import { withWords } from '../word-list.ts';

interface Props extends SettingsProps<Situation> {
  options: SomeOptions;
  draft: string;
}

export function Settings({ options, draft, config, onChange }: Props): ReactNode {
  const { rules, hard, clues } = config;
  return (
    <>
      <Form
        draft={draft}
        parse={withWords((fields) => {
          const blank = parseSituation(settingsOf(options, fields));
          if (!blank.ok) return blank;
          const kept = parseClues(blank.value.rules, clues.map(formatClue));
          return kept.ok ? ok({ ...blank.value, clues: kept.value }) : kept;
        })}
        onSubmit={onChange}
      >
        <OptionFields options={options} config={{ ...rules, hard }} />
        <Button type="submit">{t('web.assist.settings.use')}</Button>
      </Form>
      <Remark>{t('web.assist.settings.rows-kept')}</Remark>
    </>
  );
}
