import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import { nameGame, type NightView } from '@parlour/engine/internal/night';
import { currentLanguage, say, t } from '@parlour/messages';
import { localeOf } from '@parlour/messages/languages';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useNavigation } from '../../screen/navigation.ts';
import { Page } from '../../screen/Screen.tsx';
import { Prose } from '../../screen/text.tsx';

/** Every face that has been called, whole and in the order in which an eye can find one. */
export function CalledPage({ view }: { view: NightView }): ReactElement {
  const { back } = useNavigation();
  const order = new Intl.Collator(localeOf(currentLanguage()), { numeric: true });
  const faces = view.called
    .map((ball) => ballName(formatOf(view), ball))
    .sort((one, other) => order.compare(one, other));
  return (
    <Page title={t('terminal.deck.all-calls')} status={say(nameGame(view))} onClose={back}>
      <Box paddingTop={1}>
        <Prose>{faces.join(' · ') || t('terminal.desk.none-called')}</Prose>
      </Box>
    </Page>
  );
}
