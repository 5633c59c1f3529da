// Line mode's side of helpers and hand-overs.
import {
  appointHelper,
  describeHelper,
  describeRole,
  handOverLink,
  helperLink,
  nameHelper,
  nameRole,
  recoveryCode,
  ROLES,
  type RoomClient,
} from '@parlour/client/internal/rooms';
import { parseChoice, parseWholeNumber, unwrap } from '@parlour/engine';
import { NIGHT_LIMITS, type Helper, type NightView } from '@parlour/engine/internal/night';
import { errorOf } from '@parlour/engine/internal/shared';
import { list, phrase, t } from '@parlour/messages';
import { tell } from '../../cli/output.ts';
import { drawQrCode } from '../../serve/qr-code.ts';
import { NAME, NUMBER, optional, type Vocabulary } from './line-word.ts';
import { describeRecovery } from './words.ts';

type Room = RoomClient<NightView>;

/** The host's words for a room's helpers, and for moving it. */
export function helperWords(room: Room): Vocabulary {
  return {
    appoint: {
      takes: list([phrase('terminal.helper.operand.role'), optional(NAME)], ' '),
      does: phrase('terminal.helper.word.appoint', { roles: list(ROLES, 'or') }),
      run: async (_, rest) => linkFor(room, await appoint(room, rest)),
    },
    helpers: {
      does: phrase('terminal.helper.word.helpers'),
      reads: true,
      run: (_, __, view) => listHelpers(view),
    },
    link: {
      takes: NUMBER,
      does: phrase('terminal.helper.word.link'),
      reads: true,
      run: (_, number, view) => linkFor(room, helperNumbered(view, number)),
    },
    dismiss: { takes: NUMBER, does: phrase('terminal.helper.word.dismiss') },
    'hand-over': {
      does: phrase('terminal.moving.word.hand-over'),
      run: async () => [
        t('terminal.moving.line.link', { link: withQrCode(unwrap(await handOverLink(room))) }),
      ],
    },
    recovery: {
      does: phrase('terminal.moving.word.recovery'),
      run: async () => [
        t('terminal.moving.line.code', { code: unwrap(await recoveryCode(room)) }),
        ...describeRecovery(room.link),
      ],
    },
  };
}

export function describeOwnRole({ role }: Helper): string {
  return t('terminal.helper.line.you', { role: nameRole(role), does: describeRole(role) });
}

/** Who has taken a role up or lost one, for the host. */
export function narrateHelpers(earlier: NightView, view: NightView): string[] {
  return view.host!.helpers.flatMap((helper, index) => {
    const before = earlier.host!.helpers[index];
    const isNews = helper.arrived !== before?.arrived || helper.dismissed !== before?.dismissed;
    return isNews ? describeListed(helper) : [];
  });
}

/** The lines of input, until they end or the seat is taken from this terminal. */
export async function* whileSeated(
  lines: AsyncIterator<string, undefined>,
  room: RoomClient,
): AsyncGenerator<string> {
  const ousted = new Promise<undefined>((resolve) =>
    room.subscribe(() => room.isUnseated && resolve(undefined)),
  );
  try {
    while (!room.isUnseated) {
      const line = (await Promise.race([lines.next(), ousted]))?.value;
      if (line === undefined) return;
      yield line;
    }
  } finally {
    // A script must not take its later lines for played.
    if (room.isUnseated && !process.stdin.isTTY) process.exitCode = 2;
    // A read may be under way, which would keep the program waiting.
    process.stdin.destroy();
  }
}

async function appoint(room: Room, typed: string): Promise<Helper> {
  const [written, ...name] = typed.split(' ');
  const roles = Object.fromEntries(ROLES.map((role) => [role, role]));
  const role = unwrap(parseChoice(written, phrase('night.subject.role'), roles));
  return unwrap(await appointHelper(room, role, name.join(' ')));
}

function helperNumbered({ host }: NightView, typed: string): Helper {
  const what = phrase('night.subject.helper');
  const number = unwrap(parseWholeNumber(typed, what, 1, NIGHT_LIMITS.helpers));
  const helper = host!.helpers[number - 1];
  if (helper && !helper.dismissed) return helper;
  throw errorOf('no-such-helper', phrase('night.helper.none', { number }));
}

async function linkFor(room: Room, helper: Helper): Promise<string[]> {
  const link = withQrCode(unwrap(await helperLink(room, helper)));
  return [t('terminal.helper.line.link', { number: helper.number, link })];
}

/** Draws a link's code for a person, and gives the link back. */
function withQrCode(link: string): string {
  if (process.stderr.isTTY) tell(drawQrCode(link, !process.env.NO_COLOR));
  return link;
}

function listHelpers({ host }: NightView): string[] {
  const { helpers } = host!;
  return helpers.length > 0 ? helpers.map(describeListed) : [t('terminal.helper.line.none')];
}

function describeListed(helper: Helper): string {
  const { number } = helper;
  return t('terminal.helper.line.listed', {
    number,
    helper: nameHelper(helper),
    standing: describeHelper(helper),
  });
}
