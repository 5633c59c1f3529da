import { fieldsOf } from '../../../input.ts';
import { counted, quote } from '../../../words.ts';
import type { AnnouncedGame } from '../hall.ts';
import { nameWinner } from '../words.ts';

/** Where what a file says was announced differs from the game that its record gives, as sentences. */
export function discrepanciesOf(
  game: AnnouncedGame,
  told: Readonly<Record<string, unknown>>,
): string[] {
  const facts = {
    commitment: 'commitment',
    drawSeed: "draw's seed",
    words: "audience's words",
    format: 'format',
    byHand: 'source of the balls',
    game: 'number',
    status: 'status',
  } as const;
  // A prize's title is left out: it follows from the pattern, and a later version may reword it.
  const terms = (prizes: unknown): unknown =>
    listOf(prizes).map((prize) => spell(fieldsOf(prize).pattern, fieldsOf(prize).reward));
  const mended = (corrections: unknown): string =>
    listOf(corrections)
      .map(fieldsOf)
      .map(
        ({ call, was, ball, lost }) => spell(call, was, ball) + listOf(lost).map(spellWin).join(),
      )
      .join();
  return [
    ...(Object.keys(facts) as (keyof typeof facts)[])
      .filter((key) => told[key] !== game[key])
      .map(
        (key) =>
          `The ${facts[key]} announced (${quote(told[key] ?? 'none')}) is not the record's (${quote(game[key])}).`,
      ),
    ...(JSON.stringify(terms(told.prizes)) === JSON.stringify(terms(game.prizes))
      ? []
      : ["The prizes announced are not the record's."]),
    ...(mended(told.corrections) === mended(game.corrections)
      ? []
      : ["The corrections announced are not the record's."]),
    ...compareBalls(game.called, listOf(told.called)),
    ...compareWinners(game, listOf(told.winners)),
  ];
}

function compareBalls(called: readonly number[], told: readonly unknown[]): string[] {
  const wrong = called.flatMap((ball, index) =>
    index < told.length && told[index] !== ball ? [index] : [],
  );
  const [first] = wrong;
  const more =
    wrong.length > 1
      ? ` ${counted(wrong.length - 1, 'later call differs', 'later calls differ')} too.`
      : '';
  return [
    first !== undefined &&
      `Call ${first + 1} was announced as ${quote(told[first])}, but the draw gives ${called[first]}.${more}`,
    told.length !== called.length &&
      `${counted(told.length, 'ball was', 'balls were')} announced, but the record has ${called.length}.`,
  ].filter((fault) => fault !== false);
}

function compareWinners({ winners, prizes }: AnnouncedGame, told: readonly unknown[]): string[] {
  // Winners checked by eye can be alike, so each announcement accounts for only one.
  const untold = [...winners];
  const faults: string[] = [];
  for (const winner of told) {
    const key = spellWin(winner);
    const at = untold.findIndex((real) => spellWin(real) === key);
    const { serial, name, wonAt } = fieldsOf(winner);
    if (at >= 0) untold.splice(at, 1);
    else
      faults.push(
        `A winner was announced that the record does not have: card ${quote(serial ?? 'none')}, name ${quote(name ?? '')}, call ${quote(wonAt)}.`,
      );
  }
  return [
    ...faults,
    ...untold.map(
      (winner) =>
        `${prizes[winner.prize]!.title} was won by ${nameWinner(winner)} on call ${winner.wonAt}, which was not announced.`,
    ),
  ];
}

function spellWin(win: unknown): string {
  const { prize, serial, name, wonAt } = fieldsOf(win);
  return spell(prize, serial, name, wonAt);
}

function listOf(input: unknown): readonly unknown[] {
  return Array.isArray(input) ? input : [];
}

/** Some values as text to compare. What is nested is left out: its depth could overflow the stack. */
function spell(...values: unknown[]): string {
  return JSON.stringify(values.map((value) => (typeof value === 'object' && value ? {} : value)));
}
