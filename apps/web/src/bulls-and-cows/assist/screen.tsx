'use client';

import { useKeptSheet } from '@parlour/client/internal/bulls-and-cows';
import { ok, tagOptions, type Wish } from '@parlour/engine';
import {
  describeRules,
  formatClue,
  HARD_MODE,
  parseClues,
  RULE_OPTIONS,
} from '@parlour/engine/internal/bulls-and-cows';
import { assistInvitation, parseSituation, type Situation } from '@parlour/engine/internal/solver';
import { useLayoutEffect, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { Heading } from '../../play/layout.tsx';
import { OptionFields, settingsOf } from '../../play/option-fields.tsx';
import { formatQuery, type Address } from '../../play/query.ts';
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

/** The assistant for a game played elsewhere. */
export function AssistScreen(): ReactNode {
  const { wish, change } = useWish(ADDRESS);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  return <Assistant wish={wish.value} onShow={change} />;
}

interface AssistantProps {
  wish: Wish<Situation>;
  onShow: (situation: Situation) => void;
}

function Assistant({ wish, onShow }: AssistantProps): ReactNode {
  const [sheet, change] = useKeptSheet(wish.config);
  const { rules, hard, clues } = sheet;
  // The address follows the sheet, so that it can be bookmarked. One that lagged would reopen older rows.
  useLayoutEffect(() => {
    const asked = wish.config ? formatQuery(ADDRESS, wish.config) : '';
    if (asked !== formatQuery(ADDRESS, sheet)) onShow(sheet);
  });
  const variant = tagOptions(OPTIONS, { ...rules, hard }).join(', ');

  const heading = (
    <Heading title="Assistant" summary={`For a game elsewhere: ${describeRules(rules)}.`}>
      <ShareButton invitation={assistInvitation(sheet)} gives="these clues" />
    </Heading>
  );
  const settings = (
    <Fold title="Settings" value={titleOf(variant)}>
      <Form
        draft={`assistant/settings/${variant}`}
        parse={(fields) => {
          const blank = parseSituation(settingsOf(OPTIONS, fields));
          if (!blank.ok) return blank;
          const kept = parseClues(blank.value.rules, clues.map(formatClue));
          return kept.ok ? ok({ ...blank.value, clues: kept.value }) : kept;
        }}
        onSubmit={(situation) => change({ ...situation, before: sheet })}
      >
        <OptionFields options={OPTIONS} config={{ ...rules, hard }} />
        <Button type="submit">Use these rules</Button>
      </Form>
      <Remark>Your rows are kept, so clear them first if they do not suit the new rules.</Remark>
    </Fold>
  );
  return (
    <Sheet key={variant} sheet={sheet} onChange={change} heading={heading} settings={settings} />
  );
}
