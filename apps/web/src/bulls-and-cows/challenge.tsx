import { describeRulesIn, parseCodeIn, useColours } from '@parlour/client/internal/bulls-and-cows';
import {
  bullsInvitation,
  CHALLENGE_OPTIONS,
  noteGlimpse,
  parseBullsConfig,
  type BullsConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import { pickOptions } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Share } from '../play/share.tsx';
import { platform } from '../play/use-session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, FieldRow, Form } from '../ui/form.tsx';
import { Fold, Remark } from '../ui/panel.tsx';
import { takesLetters } from './shortcuts.ts';

export function Challenge({ config }: { config: BullsConfig }): ReactNode {
  const [made, setMade] = useState<BullsConfig>();
  const [colours] = useColours(config);
  function make(challenge: BullsConfig): void {
    // The note comes first: its maker may follow the link at once.
    void noteGlimpse(platform, challenge).then(() => setMade(challenge));
  }
  return (
    <Fold title={t('web.challenge.title')}>
      <Form
        parse={(fields) => {
          const secret = parseCodeIn(colours, config, String(fields.secret), 'secret');
          if (!secret.ok) return secret;
          return parseBullsConfig({
            ...pickOptions(CHALLENGE_OPTIONS, config),
            secret: secret.value,
          });
        }}
        onSubmit={make}
      >
        <FieldRow>
          <Field
            name="secret"
            label={t('web.challenge.secret')}
            inputMode={takesLetters({ rules: config, colours }) ? 'text' : 'numeric'}
            placeholder={colours
              ?.slice(0, config.length)
              .map(({ letter }) => letter)
              .join('')}
          />
          <Button type="submit">{t('web.challenge.make')}</Button>
        </FieldRow>
      </Form>
      <Remark>{t('web.challenge.rules', { rules: describeRulesIn(colours, config) })}</Remark>
      {made && (
        <Dialog title={t('web.challenge.made')} onClose={() => setMade(undefined)}>
          <Share invitation={bullsInvitation(made, '')} gives={t('web.challenge.gives')} />
          <Remark>{t('web.challenge.disguise')}</Remark>
        </Dialog>
      )}
    </Fold>
  );
}
