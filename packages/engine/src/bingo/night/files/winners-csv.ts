import { phrase } from '@parlour/messages';
import { formatOf } from '../../format-of.ts';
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
  phrase('night.csv.ball'),
  phrase('night.csv.shared'),
];

/** Every win of the night, with its headings and prizes as `say` words them. */
export function winnersAsCsv(view: NightView, say: Say): string {
  const { currency } = view;
  const rows = gamesOf(view).flatMap(({ game, format, prizes, called, winners }) =>
    winners.map(({ prize, serial = '', partner, name = '', wonAt, paid }) => {
      const plan = prizes[prize]!;
      const sharing = winners.filter((other) => other.prize === prize).length;
      return [
        game,
        formatOf(format).name,
        namePrize(format, plan),
        asText((missesJackpot(plan, wonAt) ? plan.consolation : plan.reward) ?? '', say),
        partner ? `${serial} + ${partner}` : serial,
        asText(name, say),
        wonAt,
        called[wonAt - 1]!,
        sharing,
        ...(currency ? [asNumber(paid, currency, say)] : []),
      ];
    }),
  );
  const header = currency ? [...HEADER, phrase('takings.csv.paid-out', { currency })] : HEADER;
  return formatCsv([header, ...rows], say);
}
