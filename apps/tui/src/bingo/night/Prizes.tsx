import {
  namePrizeNow,
  nameWithPay,
  openPrizes,
  nameEachWinner,
  winnersOfPrize,
  type Hall,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { Caption } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { windowOf } from '../../screen/window.ts';

const FEATURE_MS = 4000;

/** The same game with each open prize in turn as its `prize`, so that every pattern gets shown. */
export function useFeatured<View extends Hall>(view: View): View {
  const [turn, setTurn] = useState(0);
  const open = view.status === 'ended' ? [] : openPrizes(view);
  const won = open.filter((prize) => winnersOfPrize(view, prize).length > 0);
  const featured = won.length > 0 ? won : open;
  const takesTurns = featured.length > 1;
  useEffect(() => {
    if (!takesTurns) return undefined;
    const timer = setInterval(() => setTurn((before) => before + 1), FEATURE_MS);
    return () => clearInterval(timer);
  }, [takesTurns]);
  return { ...view, prize: featured[turn % featured.length] ?? view.prize };
}

/** A game's prizes and their winners, within `rows` lines around the one whose pattern is shown. */
export function Prizes({ hall, rows }: { hall: Hall; rows: number }): ReactElement {
  const open = hall.status === 'ended' ? [] : openPrizes(hall);
  const all = [...hall.prizes.keys()];
  // Where several are open and not all fit, those that are gone make way.
  const listed = open.length > 1 && all.length > rows ? open : all;
  const overflows = open.length > Math.max(1, rows) && rows > 1;
  const shown = windowOf(listed, listed.indexOf(hall.prize), rows - Number(overflows)).map(
    ([prize]) => prize,
  );
  const rest = open.filter((prize) => !shown.includes(prize));
  return (
    <Box flexDirection="column">
      {shown.map((prize) => (
        <Prize key={prize} hall={hall} prize={prize} isOpen={open.includes(prize)} />
      ))}
      {overflows && (
        <Caption>{`▹ ${t('terminal.desk.closing.more', { count: rest.length })}`}</Caption>
      )}
    </Box>
  );
}

function Prize({
  hall,
  prize,
  isOpen,
}: {
  hall: Hall;
  prize: number;
  isOpen: boolean;
}): ReactElement {
  const winners = winnersOfPrize(hall, prize);
  // One winner's sum stands beside the prize already.
  const currency = winners.length > 1 ? hall.currency : undefined;
  const names = list(
    nameEachWinner(hall, prize, (winner) => nameWithPay(winner, currency)),
    ', ',
  );
  const isShown = isOpen && prize === hall.prize;
  const sign = isShown ? '▸' : winners.length > 0 ? '★' : isOpen ? '▹' : ' ';
  return (
    <Text
      wrap="truncate"
      bold={isShown}
      color={isOpen || winners.length > 0 ? undefined : COLOUR.muted}
    >
      {`${sign} ${say(namePrizeNow(hall, prize))}  `}
      <Text color={COLOUR.good}>
        {hall.undrawn?.includes(prize) ? t('terminal.desk.tied', { winners: names }) : say(names)}
      </Text>
    </Text>
  );
}
