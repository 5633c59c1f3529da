import type { Problem } from '@parlour/engine';
import { formatCommand, type Invitation } from '@parlour/engine/internal/shared';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { hasMoreKeys, KeyList } from './footer.tsx';
import { footerWidth, Frame, type FrameProps } from './Frame.tsx';
import type { Binding } from './keys.tsx';
import { useNavigation } from './navigation.ts';
import { useHeight, useSpace } from './space.tsx';
import { Accent, Paragraphs, Prose } from './text.tsx';
import { COLOUR } from './theme.ts';

const WIDEST_TEXT = 76;

interface Props extends Omit<FrameProps, 'banner'> {
  /** Its paragraphs, or else the whole page. */
  readonly help: readonly string[] | ReactElement;
  readonly invitation?: Invitation;
  /** What `s` shows above the invitation, such as a result. */
  readonly result?: string | undefined;
  /** Shown one at a time. One that the player has hidden is not repeated. */
  readonly notices?: readonly Problem[];
  /** Hears that the last of them has been hidden. */
  readonly onDismissNotices?: () => void;
  /** Unmounted while the help is open, which pauses whatever it runs. */
  readonly children: ReactNode;
}

type PageProps = Pick<FrameProps, 'title' | 'status' | 'children'> & { onClose: () => void };

/** A screen with all that every screen has: help, sharing, notices, and the ways out. */
export function Screen(props: Props): ReactElement {
  const { title, status, help, invitation, notices = [], onDismissNotices, minColumns } = props;
  const navigation = useNavigation();
  const [page, setPage] = useState<'Help' | 'Share'>();
  const [hidden, setHidden] = useState<readonly string[]>([]);
  const unread = notices.filter(({ message }) => !hidden.includes(message));
  const hideNotice = (): void => {
    setHidden([...hidden, unread[0]!.message]);
    if (unread.length === 1) onDismissNotices?.();
  };

  const { columns } = useSpace();
  const { isFirst, back, quit } = navigation;
  const bindings: Binding[] = [
    // The notice promises this key, even on a screen that has another use for it.
    unread.length > 0 && { keys: ['x'], does: 'hide notice', run: hideNotice },
    ...props.bindings,
    invitation !== undefined && { keys: ['s'], does: 'share', run: () => setPage('Share') },
    { keys: ['?'], does: 'help', run: () => setPage('Help') },
    !isFirst && { keys: ['escape'], does: 'back', run: back },
    { keys: ['q', 'escape'], label: 'q/esc', does: 'quit', leaves: true, run: quit },
  ].filter((binding) => binding !== false);

  if (page) {
    // Whoever was promised more keys finds them first.
    const order = hasMoreKeys(bindings, footerWidth(columns)) ? 'column-reverse' : 'column';
    const explanation = (
      <Box flexDirection={order}>
        {'length' in help ? <Paragraphs>{help}</Paragraphs> : help}
        <KeyList bindings={bindings} />
      </Box>
    );
    return (
      <Page title={title} status={page} onClose={() => setPage(undefined)}>
        {page === 'Help' ? explanation : <Share {...props} />}
      </Page>
    );
  }

  const banner = <Notices notices={unread} />;
  return <Frame {...{ title, status, bindings, banner, minColumns }}>{props.children}</Frame>;
}

function Notices({ notices: [first, ...others] }: { notices: readonly Problem[] }): ReactNode {
  if (!first) return null;
  return (
    <Box flexShrink={0} paddingX={1} gap={1}>
      <Box flexShrink={0}>
        <Accent>!</Accent>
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

function Share({ invitation, result }: Props): ReactNode {
  if (!invitation) return null;
  return (
    <Box flexDirection="column" alignItems="center" gap={1} paddingTop={result ? 1 : 3}>
      {result && <Text>{result}</Text>}
      <Text>Anyone who runs this command plays the very same game:</Text>
      <Accent>{formatCommand(invitation)}</Accent>
    </Box>
  );
}

/** Something to read, which scrolls if the terminal is too short for it. */
export function Page({ title, status, onClose, children }: PageProps): ReactElement {
  const { quit } = useNavigation();
  const [hiddenRows, setHiddenRows] = useState(0);
  const [scrolled, setScrolled] = useState(0);
  const top = Math.min(scrolled, hiddenRows);
  const scroll = (key: string): void => setScrolled(Math.max(0, top + (key === 'up' ? -1 : 1)));
  const bindings = [
    hiddenRows > 0 && { keys: ['up', 'down'], does: 'scroll', run: scroll },
    { keys: ['escape', 'enter', '?', 's'], does: 'back', run: onClose },
    { keys: ['q'], does: 'quit', run: quit },
  ];
  return (
    <Frame title={title} status={status} bindings={bindings}>
      <Scrolled top={top} onOverflow={setHiddenRows}>
        {children}
      </Scrolled>
    </Frame>
  );
}

type ScrolledProps = { top: number; onOverflow: (rows: number) => void; children: ReactNode };

function Scrolled({ top, onOverflow, children }: ScrolledProps): ReactElement {
  const { columns, rows } = useSpace();
  const [box, height] = useHeight(0);
  useEffect(() => onOverflow(Math.max(0, height - rows)), [onOverflow, height, rows]);
  const width = Math.min(columns - 2, WIDEST_TEXT);
  return (
    <Box ref={box} width={width} marginTop={-top} flexShrink={0} flexDirection="column">
      {children}
    </Box>
  );
}
