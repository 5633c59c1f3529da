import { phrase, type Words } from '@parlour/messages';
import { fieldsOf } from '../../../input.ts';
import { quoted } from '../../../words.ts';
import { facesCalled, type AnnouncedGame } from '../announce.ts';
import { nameBall, namePrize, nameWinner } from '../words.ts';

/** What is announced as one value. */
const FACTS = {
  commitment: phrase('audit.fact.commitment'),
  drawSeed: phrase('audit.fact.draw-seed'),
  words: phrase('audit.fact.words'),
  format: phrase('audit.fact.format'),
  byHand: phrase('audit.fact.by-hand'),
  game: phrase('audit.fact.game'),
  status: phrase('audit.fact.status'),
  page: phrase('audit.fact.page'),
  currency: phrase('audit.fact.currency'),
  together: phrase('audit.fact.rule', { name: 'together' }),
  skipColumns: phrase('audit.fact.rule', { name: 'skipColumns' }),
  drawTies: phrase('audit.fact.rule', { name: 'drawTies' }),
  noCaller: phrase('audit.fact.rule', { name: 'noCaller' }),
};

/** A prize's title is left out: it follows from the pattern, and a later version may reword it. */
const PRIZE_TERMS = [
  'pattern',
  'reward',
  'amount',
  'within',
  'consolation',
  'consolationAmount',
  'twoCards',
];

/** Where what a file says was announced differs from the game that its record gives, as sentences. */
export function discrepanciesOf(
  game: AnnouncedGame,
  told: Readonly<Record<string, unknown>>,
): Words[] {
  const terms = (prizes: unknown): unknown =>
    listOf(prizes).map((prize) => spell(...PRIZE_TERMS.map((term) => fieldsOf(prize)[term])));
  const ties = ({ undrawn, outdrawn }: { undrawn?: unknown; outdrawn?: unknown }): string =>
    spell(...listOf(undrawn).slice(0, game.prizes.length + 1)) +
    listOf(outdrawn).map(spellWin).join();
  const mended = (corrections: unknown): string =>
    listOf(corrections)
      .map(fieldsOf)
      .map(
        ({ call, was, ball, lost }) => spell(call, was, ball) + listOf(lost).map(spellWin).join(),
      )
      .join();
  return [
    ...(Object.keys(FACTS) as (keyof typeof FACTS)[])
      .filter((key) => told[key] !== game[key])
      .map((key) =>
        phrase('audit.fault.fact', {
          fact: FACTS[key],
          told: quotedOrNone(told[key]),
          real: quotedOrNone(game[key]),
        }),
      ),
    ...(JSON.stringify(terms(told.prizes)) === JSON.stringify(terms(game.prizes))
      ? []
      : [phrase('audit.fault.prizes')]),
    ...(mended(told.corrections) === mended(game.corrections)
      ? []
      : [phrase('audit.fault.corrections')]),
    ...(ties(told) === ties(game) ? [] : [phrase('audit.fault.lots')]),
    ...compareBalls(game, listOf(told.called)),
    ...compareFaces(game, told),
    ...compareWinners(game, listOf(told.winners)),
  ];
}

function compareBalls(game: AnnouncedGame, told: readonly unknown[]): Words[] {
  const { called, deck } = game;
  const wrong = called.flatMap((ball, index) =>
    index < told.length && told[index] !== ball ? [index] : [],
  );
  const [first] = wrong;
  return [
    first !== undefined &&
      phrase('audit.fault.call', {
        call: first + 1,
        told: quoted(deck?.items[Number(told[first]) - 1]?.face ?? told[first]),
        real: nameBall(game, called[first]!),
        later: wrong.length - 1,
      }),
    told.length !== called.length &&
      phrase('audit.fault.ball-count', { told: told.length, real: called.length }),
  ].filter((fault) => fault !== false);
}

function compareFaces(game: AnnouncedGame, told: Readonly<Record<string, unknown>>): Words[] {
  const [real = [], faces] = [facesCalled(game), listOf(told.faces)];
  const isSame =
    told.deck === game.deck?.title &&
    faces.length === real.length &&
    real.every((face, at) => faces[at] === face);
  return isSame ? [] : [phrase('audit.fault.faces')];
}

function compareWinners(
  { format, winners, prizes }: AnnouncedGame,
  told: readonly unknown[],
): Words[] {
  // Winners checked by eye can be alike, so each announcement accounts for only one.
  const untold = [...winners];
  const faults: Words[] = [];
  for (const winner of told) {
    const key = spellWin(winner);
    const at = untold.findIndex((real) => spellWin(real) === key);
    const { serial, name, wonAt } = fieldsOf(winner);
    const [real] = at < 0 ? [] : untold.splice(at, 1);
    if (real && real.paid !== fieldsOf(winner).paid)
      faults.push(phrase('audit.fault.paid', { winner: nameWinner(real) }));
    if (!real)
      faults.push(
        phrase('audit.fault.false-winner', {
          serial: quotedOrNone(serial),
          name: quoted(name ?? ''),
          call: quoted(wonAt),
        }),
      );
  }
  return [
    ...faults,
    ...untold.map((winner) =>
      phrase('audit.fault.untold-winner', {
        prize: namePrize(format, prizes[winner.prize]!),
        winner: nameWinner(winner),
        call: winner.wonAt,
      }),
    ),
  ];
}

function quotedOrNone(told: unknown): Words {
  return told === undefined || told === null ? phrase('audit.fact.none') : quoted(told);
}

function spellWin(win: unknown): string {
  const { prize, serial, partner, name, wonAt } = fieldsOf(win);
  return spell(prize, serial, partner, name, wonAt);
}

function listOf(input: unknown): readonly unknown[] {
  return Array.isArray(input) ? input : [];
}

/** Some values as text to compare. What is nested is left out: its depth could overflow the stack. */
function spell(...values: unknown[]): string {
  return JSON.stringify(values.map((value) => (typeof value === 'object' && value ? {} : value)));
}
