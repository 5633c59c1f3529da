import { fieldsOf } from '../../../input.ts';
import { replay } from '../../../record.ts';
import { all, fail, ok, type Result } from '../../../result.ts';
import { counted, listed, quote } from '../../../words.ts';
import { discrepanciesOf } from './discrepancies.ts';
import { formatCommitment } from './fair-draw.ts';
import { parseNightFile } from '../files/parse.ts';
import { nightGame } from '../game.ts';
import { announce, unwonPrizes, type AnnouncedGame } from '../hall.ts';
import type { GameState } from '../state.ts';
import { describeCorrections, describeRule } from '../words.ts';

export interface AuditedGame extends AnnouncedGame {
  readonly verdict: 'verified' | 'unverifiable' | 'altered';
  /** Whether its commitment is one that the hall saw. */
  readonly witnessed: boolean;
  /** Where the file's announcements differ from the replay. */
  readonly faults: readonly string[];
  /** What a careful reader should know, although it is allowed. */
  readonly notes: readonly string[];
}

export interface Audit {
  /** Whether nothing was altered, and every given commitment is in the file. */
  readonly sound: boolean;
  /** Whether it is sound, and every ball came from a draw whose commitment the hall saw. */
  readonly witnessed: boolean;
  /** Whether it is sound, and has the digest that the hall saw. Only that vouches for the winners. */
  readonly sealed: boolean;
  /** The digest of the file's night, if it is closed. */
  readonly digest?: string;
  readonly message: string;
  readonly title?: string;
  readonly series?: string;
  readonly faults: readonly string[];
  readonly games: readonly AuditedGame[];
}

/** What a hall kept of a night. */
export interface Witness {
  /** Shown before each game's first ball. */
  readonly commitments?: readonly string[] | undefined;
  /** Shown when the night closed. */
  readonly digest?: string | undefined;
}

/** "Agrees with the record" is all that a file can prove without what the hall kept. */
export const VERDICTS = {
  verified: 'Agrees with the record',
  unverifiable: 'Unverifiable',
  altered: 'Altered',
} as const;

/** Fewer digits of a hash than this could be matched by trial. */
const FEWEST_DIGITS = 16;

/**
 * Replays a night's file against what it says was announced. A forger can recompute a whole file,
 * so only what the hall kept ties it to the real night. Fails if either is unreadable.
 */
export function auditNight(text: string, witness: Witness = {}): Result<Audit> {
  const read = all({
    file: parseNightFile(text),
    seen: all((witness.commitments ?? []).map((hash) => parseHash(hash, 'commitment'))),
    kept: witness.digest === undefined ? ok(undefined) : parseHash(witness.digest, 'digest'),
  });
  if (!read.ok) return read;
  const { file, seen, kept } = read.value;
  const replayed = replay(nightGame, file.record);
  if (!replayed.ok)
    return ok(conclude([`The record does not replay. ${replayed.problem.message}`], [], false));
  const { title, series, past, game, closed, digest } = replayed.value.state;
  const { config } = replayed.value.record;
  const games = [...past, game].map((played, index) =>
    auditGame(played, file.announced[index], seen, series, (past[index - 1] ?? config).lastBall),
  );
  const unmatched = seen.filter(
    (hash) => !games.some(({ commitment }) => commitment.startsWith(hash)),
  );
  const faults = unmatched.map(
    (hash) => `No game in this file has the commitment ${formatCommitment(hash)}.`,
  );
  if (file.announced.length > games.length) {
    faults.push(
      `${counted(file.announced.length, 'game was', 'games were')} announced, but the record has ${games.length}.`,
    );
  }
  if (kept !== undefined && !digest?.startsWith(kept)) {
    faults.push(
      digest
        ? `The hall saw the digest ${formatCommitment(kept)}, but this file's is ${formatCommitment(digest)}.`
        : 'The hall saw a digest, but the night in this file is not closed.',
    );
  }
  const audit = conclude(faults, games, kept !== undefined);
  return ok({
    ...audit,
    title,
    series,
    ...(digest && { digest }),
    message: [
      audit.message,
      title !== config.title && `The night was first called ${quote(config.title)}.`,
      !closed && 'The night is not closed yet.',
    ]
      .filter(Boolean)
      .join(' '),
  });
}

/** An audit in a few words. A forged file agrees with itself too, so that much proves little. */
export function headlineOf({ sound, witnessed, sealed }: Audit): string {
  if (!sound) return 'Do not trust this file';
  if (sealed) return `The file matches the hall's digest${witnessed ? ' and commitments' : ''}`;
  return witnessed
    ? 'The draws are those committed to; the winners are unchecked'
    : 'The file agrees with itself';
}

function parseHash(text: string, what: 'commitment' | 'digest'): Result<string> {
  const hash = text.replace(/[\s-]/g, '').toLowerCase();
  if (/^[0-9a-f]{1,32}$/.test(hash) && hash.length >= FEWEST_DIGITS) return ok(hash);
  return fail(
    `bad-${what}`,
    `${quote(text)} is not a ${what}: that is 32 characters from 0-9 and a-f, of which the first ${FEWEST_DIGITS} will do.`,
  );
}

function auditGame(
  state: GameState,
  input: unknown,
  seen: readonly string[],
  series: string,
  ruleBefore: boolean,
): AuditedGame {
  const game = announce(state);
  const faults =
    input === undefined
      ? ['Its announcements are missing.']
      : discrepanciesOf(game, fieldsOf(input));
  const unwon = unwonPrizes(game);
  const witnessed = seen.some((hash) => game.commitment.startsWith(hash));
  const notes = [
    game.byHand && 'Balls were entered by hand, so the draw cannot be verified.',
    (state.changedSeries ?? state.series !== series) &&
      `Its commitment is to the series code "${state.series}", which was corrected ${state.changedSeries ? 'in mid-game, so the cards cannot be verified' : 'after the game'}.`,
    state.lastBall !== ruleBefore &&
      `The rule was changed before its first ball. ${describeRule(state.lastBall)}`,
    game.words !== '' &&
      `The audience's words were "${game.words}"; the commitment does not cover them.`,
    game.words === '' && witnessed && !game.byHand && 'No words from the audience were mixed in.',
    state.undos > 0 && `${counted(state.undos, 'call was', 'calls were')} taken back.`,
    state.slips.length > 0 &&
      `Entered by hand and taken back at once: ${listed(state.slips)}. That did not change the draw.`,
    ...describeCorrections(game),
    state.ended &&
      unwon.length > 0 &&
      `It ended after ${counted(game.called.length, 'call')} with no winner for: ${listed(unwon.map(({ title }) => title))}.`,
    game.winners.some(({ serial }) => serial === undefined) &&
      'A card from elsewhere won, and was checked only by eye.',
  ].filter((note) => note !== false);
  const isVerifiable = !game.byHand && !state.changedSeries;
  const verdict = faults.length > 0 ? 'altered' : isVerifiable ? 'verified' : 'unverifiable';
  return { ...game, verdict, witnessed, faults, notes };
}

function conclude(
  faults: readonly string[],
  games: readonly AuditedGame[],
  sealed: boolean,
): Audit {
  const numbers = (wanted: (game: AuditedGame) => boolean): number[] =>
    games.filter(wanted).map(({ game }) => game);
  const name = (list: number[]): string => `${list.length > 1 ? 'games' : 'game'} ${listed(list)}`;
  const altered = numbers(({ verdict }) => verdict === 'altered');
  if (altered.length > 0 || faults.length > 0) {
    const message =
      altered.length > 0
        ? `The file has been altered, in ${name(altered)}.`
        : 'The file fails the audit.';
    return { sound: false, witnessed: false, sealed: false, message, faults, games };
  }
  const byHand = numbers((game) => game.byHand);
  const recoded = numbers((game) => game.verdict === 'unverifiable' && !game.byHand);
  const unseen = numbers(
    ({ verdict, witnessed, called }) => verdict === 'verified' && !witnessed && called.length > 0,
  );
  const sentences = [
    'Every ball and winner agrees with the record.',
    byHand.length > 0 && `The draw of ${name(byHand)} is unverifiable: it came from a real drum.`,
    recoded.length > 0 && `The series code was changed during ${name(recoded)}.`,
    unseen.length > 0 &&
      `To rule out a picked draw, compare the commitment of ${name(unseen)} with what the hall saw.`,
    sealed
      ? 'Nothing has changed since the night closed.'
      : "A forger can change the winners, the rewards and the audience's words in a whole file; to rule that out, compare the digest that the hall saw at the close.",
  ];
  const played = games.filter(({ called }) => called.length > 0);
  const witnessed =
    played.length > 0 && played.every((game) => game.witnessed && game.verdict === 'verified');
  return {
    sound: true,
    witnessed,
    sealed,
    message: sentences.filter(Boolean).join(' '),
    faults,
    games,
  };
}
