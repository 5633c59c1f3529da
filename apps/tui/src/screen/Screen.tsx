import type { Problem } from '@parlour/engine';
import { formatCommand, type Invitation } from '@parlour/engine/internal/shared';
import { Box, Text } from 'ink';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Frame } from './Frame.tsx';
import type { Bindings } from './keys.tsx';
import { useNavigation } from './navigation.ts';
import { Page } from './Page.tsx';
import { Prose } from './Prose.tsx';
import { COLOUR } from './theme.ts';

interface Props {
  readonly title: string;
  readonly status?: string;
  readonly bindings: Bindings;
  readonly help: ReactNode;
  readonly invitation?: Invitation;
  /** What `s` shows above the invitation, such as a result. */
  readonly result?: string | undefined;
  /** Shown one at a time. One that the player has hidden is not repeated. */
  readonly notices?: readonly Problem[];
  /** Hears that the last of them has been hidden. */
  readonly onDismissNotices?: () => void;
  /** The narrowest terminal that can hold the screen, if it needs more than most. */
  readonly minColumns?: number;
  /** Unmounted while the help is open, which pauses whatever it runs. */
  readonly children: ReactNode;
}

/** A screen with all that every screen has: help, sharing, notices, and the ways out. */
export function Screen(props: Props): ReactElement {
  const { title, status, help, invitation, notices = [], onDismissNotices, minColumns } = props;
  const navigation = useNavigation();
  const [page, setPage] = useState<'help' | 'share'>();
  const close = (): void => setPage(undefined);
  const [hidden, setHidden] = useState<readonly string[]>([]);
  const unread = notices.filter(({ message }) => !hidden.includes(message));
  const hideNotice = (): void => {
    setHidden([...hidden, unread[0]!.message]);
    if (unread.length === 1) onDismissNotices?.();
  };

  if (page === 'help') {
    return (
      <Page title={title} status="Help" onClose={close}>
        {help}
      </Page>
    );
  }
  if (page === 'share' && invitation) {
    return (
      <Page title={title} status="Share" onClose={close}>
        <Share invitation={invitation} result={props.result} />
      </Page>
    );
  }

  const bindings = [
    ...props.bindings,
    unread.length > 0 && { keys: ['x'], run: hideNotice },
    invitation !== undefined && { keys: ['s'], does: 'share', run: () => setPage('share') },
    { keys: ['?'], does: 'help', run: () => setPage('help') },
    { keys: ['escape'], does: navigation.isFirst ? 'quit' : 'back', run: navigation.back },
    { keys: ['q'], run: navigation.quit },
  ];
  const banner = <Notices notices={unread} />;
  return <Frame {...{ title, status, bindings, banner, minColumns }}>{props.children}</Frame>;
}

function Notices({ notices: [first, ...others] }: { notices: readonly Problem[] }): ReactNode {
  if (!first) return null;
  return (
    <Box flexShrink={0} paddingX={1} gap={1}>
      <Box flexShrink={0}>
        <Text color={COLOUR.accent} bold>
          !
        </Text>
      </Box>
      <Prose>
        {first.message}
        <Text color={COLOUR.muted}>
          {others.length > 0 ? ` (x shows the next of ${others.length} more)` : ' (x hides this)'}
        </Text>
      </Prose>
    </Box>
  );
}

function Share({
  invitation,
  result,
}: { invitation: Invitation } & Pick<Props, 'result'>): ReactElement {
  return (
    <Box flexDirection="column" alignItems="center" gap={1} paddingTop={result ? 1 : 3}>
      {result && <Text>{result}</Text>}
      <Text>Anyone who runs this command plays the very same game:</Text>
      <Text color={COLOUR.accent} bold>
        {formatCommand(invitation)}
      </Text>
    </Box>
  );
}
