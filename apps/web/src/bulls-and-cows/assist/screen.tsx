'use client';

import type { Worksheet } from '@parlour/client/internal/bulls-and-cows';
import { ok, tagOptions, unwrap } from '@parlour/engine';
import {
  describeRules,
  formatClue,
  HARD_MODE,
  parseClues,
  RULE_OPTIONS,
} from '@parlour/engine/internal/bulls-and-cows';
import { assistInvitation, parseSituation, type Situation } from '@parlour/engine/internal/solver';
import { useState, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { Heading } from '../../play/layout.tsx';
import { OptionFields, settingsOf } from '../../play/option-fields.tsx';
import type { Address } from '../../play/query.ts';
import { ShareButton } from '../../play/share.tsx';
import { useWish } from '../../play/use-wish.ts';
import { Button } from '../../ui/button.tsx';
import { Form } from '../../ui/form.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
import { titleOf } from '../../ui/title.ts';
import { Sheet } from './sheet.tsx';

const OPTIONS = { ...RULE_OPTIONS, hard: HARD_MODE };

const ADDRESS: Address<Situation> = {
  options: OPTIONS,
  texts: ['clues'],
  parseConfig: parseSituation,
  invite: assistInvitation,
};

const BLANK = unwrap(parseSituation({}));

/** The assistant for a game played elsewhere. Its rows live in the address, and nowhere else. */
export function AssistScreen(): ReactNode {
  const { wish, change } = useWish(ADDRESS);
  const [edited, setEdited] = useState<Worksheet>();
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  const situation = wish.value.config ?? BLANK;
  const { rules, hard, clues } = situation;
  // Changes can be undone for as long as the address holds the rows that they led to.
  const sheet =
    edited && JSON.stringify(edited.clues) === JSON.stringify(clues) ? edited : { clues };

  const heading = (
    <Heading title="Assistant" summary={`For a game elsewhere: ${describeRules(rules)}.`}>
      <ShareButton invitation={assistInvitation(situation)} gives="these clues" />
    </Heading>
  );
  const settings = (
    <Fold title="Settings" value={titleOf(tagOptions(OPTIONS, { ...rules, hard }).join(', '))}>
      <Form
        parse={(fields) => {
          const blank = parseSituation(settingsOf(OPTIONS, fields));
          if (!blank.ok) return blank;
          const kept = parseClues(blank.value.rules, clues.map(formatClue));
          return kept.ok ? ok({ ...blank.value, clues: kept.value }) : kept;
        }}
        onSubmit={change}
      >
        <OptionFields options={OPTIONS} config={{ ...rules, hard }} />
        <Button type="submit">Use these rules</Button>
      </Form>
      <Remark>Your rows are kept, so clear them first if they do not suit the new rules.</Remark>
    </Fold>
  );
  return (
    <Sheet
      key={JSON.stringify([rules, hard])}
      situation={situation}
      sheet={sheet}
      onChange={(next) => {
        setEdited(next);
        change({ rules, hard, clues: next.clues });
      }}
      heading={heading}
      settings={settings}
    />
  );
}
