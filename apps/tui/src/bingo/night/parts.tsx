import { examplesOf, formatOf } from '@parlour/engine/internal/bingo';
import {
  colourOfPage,
  DIGEST_ADVICE,
  formatCommitment,
  namePage,
  patternOfPrize,
  type Hall,
  type NightView,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Accent, Chip, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { ballColour, recentBalls } from '../balls.tsx';
import { PatternPicture } from '../patterns/PatternPicture.tsx';

export function RecentBalls({ hall, most }: { hall: Hall; most: number }): ReactElement {
  const balls = recentBalls(hall.called, most);
  return (
    <Box height={1} gap={1}>
      {balls.length > 0 && <Text color={COLOUR.muted}>{t('terminal.desk.before')}</Text>}
      {balls.map((ball) => (
        <Chip key={ball} colour={ballColour(formatOf(hall), ball)}>
          {String(ball).padStart(2)}
        </Chip>
      ))}
    </Box>
  );
}

/** The pattern being played for, showing each way to win in turn. */
export function OpenPattern({ hall, scale }: { hall: Hall; scale?: number }): ReactElement {
  const alternatives = examplesOf(patternOfPrize(hall, hall.prize));
  return (
    <Box flexShrink={0}>
      <PatternPicture format={formatOf(hall)} alternatives={alternatives} scale={scale} moving />
    </Box>
  );
}

/** A game's page of the books, in its own colour and by name. */
export function PageChip({ page }: { page: number }): ReactElement {
  return <Chip colour={colourOfPage(page).ink}>{say(namePage(page))}</Chip>;
}

/** The hash that commits the host to a game's draw. It is small print, since few will check it. */
export function Commitment({ hall }: { hall: Hall }): ReactElement {
  const { game, commitment, words, drawSeed } = hall;
  return (
    <Box flexShrink={0} flexWrap="wrap" columnGap={1} justifyContent="center">
      <Text color={COLOUR.muted}>{t('terminal.desk.commitment-to', { game })}</Text>
      <Text color={COLOUR.muted}>{formatCommitment(commitment)}</Text>
      {words !== '' && (
        <Box paddingX={1}>
          <Prose>{t('terminal.desk.audience-words', { words })}</Prose>
        </Box>
      )}
      {drawSeed !== undefined && (
        <Text color={COLOUR.muted}>{t('terminal.desk.draw-seed', { seed: drawSeed })}</Text>
      )}
    </Box>
  );
}

/** The hash of a closed night's winners, for the hall to keep. */
export function Digest({ view: { digest } }: { view: NightView }): ReactElement | undefined {
  if (!digest) return undefined;
  return (
    <Box flexDirection="column">
      <Prose color={COLOUR.muted}>{say(DIGEST_ADVICE)}</Prose>
      <Accent>{formatCommitment(digest)}</Accent>
    </Box>
  );
}
