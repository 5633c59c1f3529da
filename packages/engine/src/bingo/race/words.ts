import { figure, list, phrase, type Words } from '@parlour/messages';
import { prizesOf } from '../config.ts';
import { formatOf } from '../format-of.ts';
import { ballName } from '../formats.ts';
import { nameNeeds, quoteFace, toGo } from '../tickets/card.ts';
import type { RaceChance } from './chance.ts';
import { secondsPerBall, type RaceConfig } from './config.ts';
import type { RaceResult } from './result.ts';
import type { RaceScore } from './score.ts';
import { BEATS_PER_BALL } from './state.ts';
import type { RaceView, Runner } from './view.ts';

/** Beyond this many, a count tells more than a list. */
const MOST_LISTED = 4;

/** A smaller error would not show in a chance's one decimal. */
const LEAST_ERROR = 0.0005;

export function nameRunner(name: Runner['name']): Words {
  return phrase('race.runner', { name });
}

/** "75-ball American · Line". */
export function nameRace(config: RaceConfig): Words {
  return list([formatOf(config).name, prizesOf(config)[0]!.name], ' · ');
}

/** Who won, and on which call. */
export function describeWinner({ calls }: RaceView, { winner }: RaceResult): Words {
  return winner === 'player'
    ? phrase('race.end.won', { call: calls })
    : phrase('race.end.lost', { name: nameRunner(winner), call: calls });
}

/** What the player could not see: how near it was, and whether a call came late. */
export function describeFinish(config: RaceConfig, view: RaceView, result: RaceResult): Words {
  const { winner, standing, late, tooSlow } = result;
  const card = { card: result.best + 1, cards: config.cards };
  if (!late) {
    const count = toGo(standing);
    return standing.needs.length > MOST_LISTED
      ? phrase('race.end.far', { ...card, count })
      : phrase('race.end.near', { ...card, count, balls: nameNeeds(standing) });
  }
  const call = standing.wonAt!;
  const lateness = phrase('race.end.complete', { ...card, call, earlier: view.calls - call });
  if (winner === 'player') {
    const names = list(tooSlow.map(nameRunner));
    const beaten =
      tooSlow.length > 0 && phrase('race.end.beaten', { names, count: tooSlow.length });
    const lead = Math.min(...view.runners.slice(1).map((rival) => rival.toGo));
    return list([call < view.calls && lateness, beaten || phrase('race.end.lead', { lead })], ' ');
  }
  const format = formatOf(config);
  const seconds = secondsPerBall(config);
  const unmarked = late.unmarked.map((ball) =>
    format.deck ? quoteFace(ballName(format, ball)) : ball,
  );
  return list(
    [
      lateness,
      seconds !== undefined &&
        phrase('race.end.time', { seconds: Math.round((late.beats * seconds) / BEATS_PER_BALL) }),
      unmarked.length > MOST_LISTED
        ? phrase('race.end.many-unmarked', { count: unmarked.length })
        : unmarked.length > 0 && phrase('race.end.unmarked', { balls: list(unmarked) }),
    ],
    ' ',
  );
}

export function describeRaceChance({ probability, error }: RaceChance): Words {
  const chance = figure(probability, { style: 'percent', maximumFractionDigits: 1 });
  if (error < LEAST_ERROR) return phrase('race.chance', { chance });
  const points = figure(100 * error, { maximumFractionDigits: 1 });
  return phrase('race.chance-estimate', { chance, points });
}

export function describeRaceScore({ races, won, streak }: RaceScore): Words {
  return phrase('race.score', { races, won, streak });
}
