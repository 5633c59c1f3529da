import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { PropsWithChildren, ReactElement } from 'react';
import { Frame } from '../screen/Frame.tsx';
import { useNavigation } from '../screen/navigation.ts';
import { useSpace } from '../screen/space.tsx';
import { Accent, Prose } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { drawQrCode } from '../serve/qr-code.ts';

type Props = PropsWithChildren<{ title: string; status?: string | undefined; link: string }>;

/** Margins to try round a code, from the standard's to the least that cameras read. */
const MARGINS = [4, 3, 2, 1];
/** Columns kept for the words beside a code. */
const LEAST_WORDS = 18;

/** A link to pass on, with its QR code if that fits, and the children beside it. */
export function LinkScreen({ title, status, ...shown }: Props): ReactElement {
  const { back } = useNavigation();
  const bindings = [{ keys: ['escape', 'enter'], does: t('terminal.key.back'), run: back }];
  return (
    <Frame title={title} status={status} bindings={bindings}>
      <Link {...shown} />
    </Frame>
  );
}

function Link({ link, children }: Omit<Props, 'title'>): ReactElement {
  const { columns, rows } = useSpace();
  const code = MARGINS.map((margin) => drawQrCode(link, !process.env.NO_COLOR, margin)).find(
    (drawn) => {
      const height = drawn.split('\n').length;
      return (
        height <= rows - Math.ceil(link.length / columns) && 2 * height + LEAST_WORDS <= columns
      );
    },
  );
  return (
    <Box width={columns} flexGrow={1} flexDirection="column" justifyContent="center">
      <Box justifyContent="center" alignItems="center" gap={2} paddingX={1}>
        {code && (
          <Box flexShrink={0}>
            <Text>{code}</Text>
          </Box>
        )}
        <Box flexDirection="column" gap={1}>
          {children}
          {!code && <Prose color={COLOUR.muted}>{t('terminal.room.no-qr-code')}</Prose>}
        </Box>
      </Box>
      {/* On a line of its own, it can be copied whole. */}
      <Box justifyContent="center" flexShrink={0}>
        <Accent>{link}</Accent>
      </Box>
    </Box>
  );
}
