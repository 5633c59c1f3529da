import { phrase, type Words } from '@parlour/messages';
import { formatOf } from '../../format-of.ts';
import { ballName } from '../../formats.ts';
import type { AnnouncedGame } from '../announce.ts';
import { missesJackpot } from '../takings/rewards.ts';
import { gamesOf, type NightView } from '../view.ts';
import { namePrize } from '../words.ts';
import { asNumber, asText, formatCsv, type Say } from './csv.ts';

const HEADER = [
  phrase('night.csv.game'),
  phrase('night.csv.format'),
  phrase('night.csv.prize'),
  phrase('night.csv.reward'),
  phrase('night.csv.card'),
  phrase('night.csv.name'),
  phrase('night.csv.call'),
];

/** Every win of the night, with its headings and prizes as `say` words them. */
export function winnersAsCsv(view: NightView, say: Say): string {
  const { currency } = view;
  const games = gamesOf(view);
  const rows = games.flatMap((played) => {
    const { game, format, prizes, winners } = played;
    return winners.map(({ prize, serial = '', partner, name = '', wonAt, paid }) => {
      const plan = prizes[prize]!;
      const sharing = winners.filter((other) => other.prize === prize).length;
      return [
        game,
        asText(say(formatOf(played).name), say),
        namePrize(format, plan),
        asText((missesJackpot(plan, wonAt) ? plan.consolation : plan.reward) ?? '', say),
        partner ? `${serial} + ${partner}` : serial,
        asText(name, say),
        ...winningCall(played, wonAt, say),
        sharing,
        ...(currency ? [asNumber(paid, currency, say)] : []),
      ];
    });
  });
  const header = [
    ...HEADER,
    games.every(({ deck }) => deck) ? phrase('night.csv.item') : phrase('night.csv.ball'),
    phrase('night.csv.shared'),
    ...(currency ? [phrase('takings.csv.paid-out', { currency })] : []),
  ];
  return formatCsv([header, ...rows], say);
}

/** The call's number, and its ball or face. With no caller there is neither. */
function winningCall(game: AnnouncedGame, call: number, say: Say): Words[] {
  if (game.noCaller) return ['', ''];
  const ball = game.called[call - 1]!;
  return [call, game.deck ? asText(ballName(formatOf(game), ball), say) : ball];
}
