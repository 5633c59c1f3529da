import { useDraft } from '@parlour/client/internal/screens';
import { MATCH_OPTIONS, matchGame, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { withWords } from '../../bulls-and-cows/word-list.ts';
import { OptionFields, settingsOf } from '../../play/option-fields.tsx';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Field, Form } from '../../ui/form.tsx';
import { Refusal } from '../../ui/refusal.tsx';
import { Late, WAITING } from '../late.tsx';
import { useOpening } from '../use-opening.ts';

const parse = withWords((fields) => matchGame.parseConfig(settingsOf(MATCH_OPTIONS, fields)));

export function Invite({ rules }: { rules: Rules }): ReactNode {
  const { open, isBusy, problem } = useOpening('duel');
  const [, setTyped] = useDraft('room/duel', {});
  return (
    <Form
      draft="room/duel"
      keepsDraft
      parse={parse}
      onSubmit={(config) => open(config, () => setTyped({}))}
    >
      <p>{t('web.match.invite-intro')}</p>
      <Field name="name" label={t('match.your-name')} autoComplete="nickname" autoFocus />
      <OptionFields options={MATCH_OPTIONS} config={rules} />
      {problem && <Refusal>{problem}</Refusal>}
      {isBusy && (
        <Late>
          <Refusal>{WAITING}</Refusal>
        </Late>
      )}
      <ButtonRow pinned>
        <Button type="submit" tone="primary">
          {isBusy ? t('web.match.opening') : t('web.match.get-link')}
        </Button>
      </ButtonRow>
    </Form>
  );
}
