import {
  bullsInvitation,
  CHALLENGE_OPTIONS,
  describeRules,
  noteGlimpse,
  parseBullsConfig,
  type BullsConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import { pickOptions } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { Share } from '../play/share.tsx';
import { platform } from '../play/use-session.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, FieldRow, Form } from '../ui/form.tsx';
import { Fold, Remark } from '../ui/panel.tsx';

export function Challenge({ config }: { config: BullsConfig }): ReactNode {
  const [made, setMade] = useState<BullsConfig>();
  function make(challenge: BullsConfig): void {
    void noteGlimpse(platform, challenge);
    setMade(challenge);
  }
  return (
    <Fold title="Challenge a friend">
      <Form
        parse={({ secret }) =>
          parseBullsConfig({ ...pickOptions(CHALLENGE_OPTIONS, config), secret })
        }
        onSubmit={make}
      >
        <FieldRow>
          <Field name="secret" label="A secret for them to find" inputMode="numeric" />
          <Button type="submit">Make a link</Button>
        </FieldRow>
      </Form>
      <Remark>Choose {describeRules(config)}.</Remark>
      {made && (
        <Dialog title="Your challenge" onClose={() => setMade(undefined)}>
          <Share invitation={bullsInvitation(made, '')} gives="your secret to find" />
          <Remark>
            The secret is disguised, not locked: a determined friend could dig it out.
          </Remark>
        </Dialog>
      )}
    </Fold>
  );
}
