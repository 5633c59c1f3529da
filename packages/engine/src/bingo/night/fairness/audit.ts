import { inEnglish, list, phrase, type Words } from '@parlour/messages';
import { fieldsOf } from '../../../input.ts';
import { replay } from '../../../record.ts';
import { all, fail, ok, type Result } from '../../../result.ts';
import { quoted } from '../../../words.ts';
import { returnsOfColumns } from '../next-ball.ts';
import { discrepanciesOf } from './discrepancies.ts';
import { formatCommitment } from './fair-draw.ts';
import { parseNightFile } from '../files/parse.ts';
import { nightGame } from '../game.ts';
import { announce, type AnnouncedGame } from '../announce.ts';
import { type GameState, type NightState } from '../state.ts';
import { announceTitle, nameNight } from '../title.ts';
import { nameUnwon } from '../warnings.ts';
import {
  describeCorrections,
  describeHouseRules,
  describeRule,
  describeWinners,
  nameBall,
  nameWinner,
} from '../words.ts';
import {
  compareTakings,
  noteLateSales,
  noteTakings,
  takingsOf,
  type Takings,
} from './takings-audit.ts';

export interface AuditedGame<Text = Words> extends AnnouncedGame {
  readonly verdict: 'verified' | 'unverifiable' | 'altered';
  /** Whether its commitment is one that the hall saw. */
  readonly witnessed: boolean;
  /** Where the file's announcements differ from the replay. */
  readonly faults: readonly Text[];
  /** What a careful reader should know, although it is allowed. */
  readonly notes: readonly Text[];
}

export interface Audit<Text = Words> {
  /** Whether nothing was altered, and every given commitment is in the file. */
  readonly sound: boolean;
  /** Whether it is sound, and every ball came from a draw whose commitment the hall saw. */
  readonly witnessed: boolean;
  /** Whether it is sound, and has the digest that the hall saw. Only that vouches for the winners. */
  readonly sealed: boolean;
  /** The digest of the file's night, if it is closed. */
  readonly digest?: string;
  readonly message: Text;
  readonly title?: Text;
  readonly series?: string;
  /** What the record's takings come to, if the night has prices. */
  readonly takings?: Takings;
  /** What a careful reader should know of the takings and the helpers, if anything. */
  readonly notes?: readonly Text[];
  readonly faults: readonly Text[];
  readonly games: readonly AuditedGame<Text>[];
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
  verified: phrase('audit.verdict.verified'),
  unverifiable: phrase('audit.verdict.unverifiable'),
  altered: phrase('audit.verdict.altered'),
};

/** Fewer digits of a hash than this could be matched by trial. */
const FEWEST_DIGITS = 16;

/** {@link auditInWords} for a script, with every sentence in English. */
export function auditNight(text: string, witness?: Witness): Result<Audit<string>> {
  const audit = auditInWords(text, witness);
  return audit.ok ? ok(auditInEnglish(audit.value)) : audit;
}

function auditInEnglish(audit: Audit): Audit<string> {
  const { title, notes } = audit;
  return {
    ...(audit as Omit<Audit, 'title' | 'notes'>),
    ...(notes && { notes: notes.map(inEnglish) }),
    ...(title !== undefined && { title: inEnglish(title) }),
    message: inEnglish(audit.message),
    faults: audit.faults.map(inEnglish),
    games: audit.games.map((game) => ({
      ...game,
      faults: game.faults.map(inEnglish),
      notes: game.notes.map(inEnglish),
    })),
  };
}

/**
 * Replays a night's file against what it says was announced. A forger can recompute a whole file,
 * so only what the hall kept ties it to the real night. Fails if either is unreadable.
 */
export function auditInWords(text: string, witness: Witness = {}): Result<Audit> {
  const read = all({
    file: parseNightFile(text),
    seen: all((witness.commitments ?? []).map((hash) => parseHash(hash, 'commitment'))),
    kept: witness.digest === undefined ? ok(undefined) : parseHash(witness.digest, 'digest'),
  });
  if (!read.ok) return read;
  const { file, seen, kept } = read.value;
  const replayed = replay(nightGame, file.record);
  if (!replayed.ok)
    return ok(conclude([phrase('audit.fault.no-replay', { cause: replayed.problem })], [], false));
  const night = replayed.value.state;
  const { title, series, past, game, closed, digest } = night;
  const takings = takingsOf(night);
  const notes = noteTakings(night, takings);
  const { config } = replayed.value.record;
  const games = [...past, game].map((played, index) =>
    auditGame(played, night, file.announced[index], seen, (past[index - 1] ?? config).lastBall),
  );
  const unmatched = seen.filter(
    (hash) => !games.some(({ commitment }) => commitment.startsWith(hash)),
  );
  const faults: Words[] = unmatched.map((hash) =>
    phrase('audit.fault.no-commitment', { hash: formatCommitment(hash) }),
  );
  faults.push(...compareTakings(takings, file.takings));
  if (file.announced.length > games.length) {
    faults.push(
      phrase('audit.fault.game-count', { told: file.announced.length, real: games.length }),
    );
  }
  if (kept !== undefined && !digest?.startsWith(kept)) {
    faults.push(
      digest
        ? phrase('audit.fault.digest', {
            kept: formatCommitment(kept),
            real: formatCommitment(digest),
          })
        : phrase('audit.fault.not-closed'),
    );
  }
  const audit = conclude(faults, games, kept !== undefined);
  const [first, last] = [announceTitle(config.title), announceTitle(title)];
  const firstName = first.isUntitled
    ? phrase('audit.untitled', { title: nameNight(first) })
    : quoted(first.title);
  return ok({
    ...audit,
    title: nameNight(last),
    series,
    ...(digest && { digest }),
    ...(takings && { takings }),
    ...(notes.length > 0 && { notes }),
    message: list(
      [
        audit.message,
        first.title !== last.title && phrase('audit.renamed', { title: firstName }),
        !closed && phrase('audit.not-closed'),
      ],
      ' ',
    ),
  });
}

/** An audit in a few words. A forged file agrees with itself too, so that much proves little. */
export function headlineOf({ sound, witnessed, sealed }: Audit): Words {
  if (!sound) return phrase('audit.headline.unsound');
  if (sealed) return witnessed ? phrase('audit.headline.proven') : phrase('audit.headline.sealed');
  return witnessed ? phrase('audit.headline.witnessed') : phrase('audit.headline.consistent');
}

function parseHash(text: string, what: 'commitment' | 'digest'): Result<string> {
  const hash = text.replace(/[\s-]/g, '').toLowerCase();
  if (/^[0-9a-f]{1,32}$/.test(hash) && hash.length >= FEWEST_DIGITS) return ok(hash);
  return fail(
    `bad-${what}`,
    phrase('audit.bad-hash', { given: quoted(text), what, fewest: FEWEST_DIGITS }),
  );
}

function auditGame(
  state: GameState,
  night: NightState,
  input: unknown,
  seen: readonly string[],
  ruleBefore: boolean,
): AuditedGame {
  const game = announce(state, night);
  const faults =
    input === undefined
      ? [phrase('audit.fault.unannounced')]
      : discrepanciesOf(game, fieldsOf(input));
  const unwon = nameUnwon(game);
  const witnessed = seen.some((hash) => game.commitment.startsWith(hash));
  const isDrawn = !game.byHand && !game.noCaller;
  const notes = [
    game.byHand && !game.noCaller && phrase('audit.note.by-hand'),
    (state.changedSeries ?? state.series !== night.series) &&
      (state.changedSeries
        ? phrase('audit.note.series-in-game', { series: state.series })
        : phrase('audit.note.series-after-game', { series: state.series })),
    state.lastBall !== ruleBefore &&
      phrase('audit.note.rule', { rule: describeRule(state.lastBall) }),
    game.words !== '' && phrase('audit.note.words', { words: game.words }),
    game.words === '' && witnessed && isDrawn && phrase('audit.note.no-words'),
    state.undos > 0 && phrase('audit.note.undos', { count: state.undos }),
    state.slips.length > 0 &&
      phrase('audit.note.slips', { balls: list(state.slips.map((ball) => nameBall(game, ball))) }),
    ...describeHouseRules(game),
    ...describeCorrections(game),
    ...[...new Set(game.outdrawn?.map(({ prize }) => prize))].map((prize) =>
      describeWinners(game, prize)!,
    ),
    ...returnsOfColumns(state).map((count) => phrase('audit.note.columns-back', { count })),
    state.withdrawn.length > 0 &&
      phrase('audit.note.withdrawn', { winners: list(state.withdrawn.map(nameWinner)) }),
    ...noteLateSales(night, game),
    state.ended &&
      unwon !== undefined &&
      (game.noCaller
        ? phrase('night.ending.unwon', { prizes: unwon })
        : phrase('audit.note.unwon', { count: game.called.length, prizes: unwon })),
    game.winners.some(({ serial }) => serial === undefined) && phrase('audit.note.by-eye'),
  ].filter((note) => note !== false);
  const isVerifiable = isDrawn && !state.changedSeries;
  const verdict = faults.length > 0 ? 'altered' : isVerifiable ? 'verified' : 'unverifiable';
  return { ...game, verdict, witnessed, faults, notes };
}

function conclude(faults: readonly Words[], games: readonly AuditedGame[], sealed: boolean): Audit {
  const numbers = (wanted: (game: AuditedGame) => boolean): number[] =>
    games.filter(wanted).map(({ game }) => game);
  const named = (some: number[]): { count: number; games: Words } => ({
    count: some.length,
    games: list(some),
  });
  const altered = numbers(({ verdict }) => verdict === 'altered');
  if (altered.length > 0 || faults.length > 0) {
    const message =
      altered.length > 0 ? phrase('audit.altered', named(altered)) : phrase('audit.failed');
    return { sound: false, witnessed: false, sealed: false, message, faults, games };
  }
  const uncalled = numbers((game) => Boolean(game.noCaller));
  const byHand = numbers((game) => game.byHand && !game.noCaller);
  const recoded = numbers(
    (game) => game.verdict === 'unverifiable' && !game.byHand && !game.noCaller,
  );
  const unseen = numbers(
    ({ verdict, witnessed, called }) => verdict === 'verified' && !witnessed && called.length > 0,
  );
  const sentences = [
    phrase('audit.agrees'),
    byHand.length > 0 && phrase('audit.by-hand', named(byHand)),
    uncalled.length > 0 && phrase('audit.uncalled', named(uncalled)),
    recoded.length > 0 && phrase('audit.recoded', named(recoded)),
    unseen.length > 0 && phrase('audit.unseen', named(unseen)),
    sealed ? phrase('audit.sealed') : phrase('audit.unsealed'),
  ];
  const played = games.filter(({ called }) => called.length > 0);
  const witnessed =
    played.length > 0 && played.every((game) => game.witnessed && game.verdict === 'verified');
  return {
    sound: true,
    witnessed,
    sealed,
    message: list(sentences, ' '),
    faults,
    games,
  };
}
