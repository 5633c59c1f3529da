import type { Problem } from '@parlour/engine';
import { formatCommand, type Invitation } from '@parlour/engine/internal/shared';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { hasMoreKeys, KeyList } from './footer.tsx';
import { footerWidth, Frame, type FrameProps } from './Frame.tsx';
import type { Binding } from './keys.tsx';
import { commandKey, useLetterKeys } from './letter-keys.ts';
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
  const [page, setPage] = useState<'help' | 'share'>();
  const [hidden, setHidden] = useState<readonly string[]>([]);
  const unread = notices.filter(({ message }) => !hidden.includes(message));
  const hideNotice = (): void => {
    setHidden([...hidden, unread[0]!.message]);
    if (unread.length === 1) onDismissNotices?.();
  };

  const { columns } = useSpace();
  const { isFirst, back, quit } = navigation;
  const wanted: Binding[] = [
    // The notice promises this key, even on a screen that has another use for it.
    unread.length > 0 && { keys: ['x'], does: t('terminal.key.hide-notice'), run: hideNotice },
    ...props.bindings,
    invitation !== undefined && {
      keys: ['s'],
      does: t('terminal.key.share'),
      run: () => setPage('share'),
    },
    { keys: ['?'], does: t('terminal.key.help'), run: () => setPage('help') },
    !isFirst && { keys: ['escape'], does: t('terminal.key.back'), run: back },
    {
      keys: ['q', 'escape'],
      label: 'q/esc',
      does: t('terminal.key.quit'),
      leaves: true,
      run: quit,
    },
  ].filter((binding) => binding !== false);
  const bindings = useLetterKeys(wanted);
  const takesLetters = wanted.some((binding) => binding.takesLetters);

  if (page) {
    // Whoever was promised more keys finds them first.
    const order = hasMoreKeys(bindings, footerWidth(columns)) ? 'column-reverse' : 'column';
    const explanation = (
      <Box flexDirection={order}>
        {'length' in help ? <Paragraphs>{help}</Paragraphs> : help}
        {takesLetters && <Paragraphs>{[t('terminal.ui.letter-keys', { key: '!' })]}</Paragraphs>}
        <KeyList bindings={bindings} />
      </Box>
    );
    const heading = page === 'help' ? t('terminal.ui.help') : t('terminal.ui.share');
    return (
      <Page title={title} status={heading} onClose={() => setPage(undefined)}>
        {page === 'help' ? explanation : <Share {...props} />}
      </Page>
    );
  }

  const banner = <Notices notices={unread} hideKey={commandKey('x', takesLetters)} />;
  return <Frame {...{ title, status, bindings, banner, minColumns }}>{props.children}</Frame>;
}

function Notices(props: { notices: readonly Problem[]; hideKey: string }): ReactNode {
  const [first, ...others] = props.notices;
  if (!first) return null;
  return (
    <Box flexShrink={0} paddingX={1} gap={1}>
      <Box flexShrink={0}>
        <Accent>!</Accent>
      </Box>
      <Prose>
        {say(first)}{' '}
        <Text color={COLOUR.muted}>
          {t('terminal.ui.notice-key', { key: props.hideKey, more: others.length })}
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
      <Text>{t('terminal.ui.share-command')}</Text>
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
    hiddenRows > 0 && { keys: ['up', 'down'], does: t('terminal.key.scroll'), run: scroll },
    { keys: ['escape', 'enter', '?', 's'], does: t('terminal.key.back'), run: onClose },
    { keys: ['q'], does: t('terminal.key.quit'), run: quit },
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
