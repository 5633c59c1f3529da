import {
  describeRulesIn,
  NO_SHEET,
  SHEET,
  useColours,
  useKeptSheet,
} from '@parlour/client/internal/bulls-and-cows';
import { useDraft } from '@parlour/client/internal/screens';
import type { Wish } from '@parlour/engine';
import { HARD_MODE, RULE_OPTIONS } from '@parlour/engine/internal/bulls-and-cows';
import { tagsOf } from '@parlour/engine/internal/shared';
import { assistInvitation, parseSituation, type Situation } from '@parlour/engine/internal/solver';
import { say, t } from '@parlour/messages';
import { lazy, Suspense, useLayoutEffect, useState, type ReactNode } from 'react';
import { Heading } from '../../play/layout.tsx';
import { formatQuery, type Address } from '../../play/query.ts';
import { useWish } from '../../play/use-wish.ts';
import { useQuery } from '../../shell/address.ts';
import { Button } from '../../ui/button.tsx';
import { Fold } from '../../ui/panel.tsx';
import { titleOf } from '../../ui/title.ts';
import { useWordList } from '../word-list.ts';
import { Sheet } from './sheet.tsx';

// The coach takes most of this page's budget, so what is not on its first screen comes later.
const BadLink = lazy(async () => ({ default: (await import('../../play/bad-link.tsx')).BadLink }));
const Dialog = lazy(async () => ({ default: (await import('../../ui/dialog.tsx')).Dialog }));
const Share = lazy(async () => ({ default: (await import('../../play/share.tsx')).Share }));
const Settings = lazy(async () => ({ default: (await import('./settings.tsx')).Settings }));

const OPTIONS = { ...RULE_OPTIONS, hard: HARD_MODE };

const ADDRESS: Address<Situation> = {
  options: OPTIONS,
  texts: ['clues'],
  parseConfig: parseSituation,
  invite: assistInvitation,
};

/** The assistant for a game played elsewhere. */
export function AssistScreen(): ReactNode {
  const [kept] = useDraft(SHEET, NO_SHEET);
  useWordList([useQuery().toString(), kept]);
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
  const [wantsSettings, setWantsSettings] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const { rules, hard } = sheet;
  const [colours] = useColours(rules);
  // The address follows the sheet, so that it can be bookmarked. One that lagged would reopen older rows.
  useLayoutEffect(() => {
    const asked = wish.config ? formatQuery(ADDRESS, wish.config) : '';
    if (asked !== formatQuery(ADDRESS, sheet)) onShow(sheet);
  });
  const variant = formatQuery(ADDRESS, { rules, hard, clues: [] });
  const tags = tagsOf(OPTIONS, { ...rules, hard })
    .map(say)
    .join(', ');

  const heading = (
    <Heading
      title={t('screen.assist.title')}
      summary={t('web.assist.summary', { rules: describeRulesIn(colours, rules) })}
    >
      <Button
        tone="quiet"
        icon="share"
        compact
        aria-haspopup="dialog"
        onClick={() => setSharing(true)}
      >
        {t('web.play.share')}
      </Button>
      <Suspense>
        {isSharing && (
          <Dialog title={t('web.play.share-title')} onClose={() => setSharing(false)}>
            <Share invitation={assistInvitation(sheet)} gives={t('web.assist.gives')} />
          </Dialog>
        )}
      </Suspense>
    </Heading>
  );
  const settings = (
    <Fold
      title={t('web.bulls.settings')}
      value={titleOf(tags)}
      onToggle={() => setWantsSettings(true)}
    >
      <Suspense>
        {wantsSettings && (
          <Settings
            options={OPTIONS}
            draft={`assistant/settings/${variant}`}
            config={sheet}
            onChange={(situation) => change({ ...situation, before: sheet })}
          />
        )}
      </Suspense>
    </Fold>
  );
  return (
    <Sheet key={variant} sheet={sheet} onChange={change} heading={heading} settings={settings} />
  );
}
