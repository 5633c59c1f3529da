import { fail, ok, type Result } from '@parlour/engine';
import { parseJoinCode, quoted } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';

export function joinLink(origin: string, code: string): string {
  return `${origin}/room/${code}`;
}

/** What a link holds besides its room. */
export interface LinkedPass {
  readonly pass: string;
  /** `host`, or a helper's role, to tell people before they spend it. The server never reads it. */
  readonly role: string;
}

/** A browser sends no fragment, so no server, log or preview of the link sees the pass. */
export function passLink(roomLink: string, { pass, role }: LinkedPass): string {
  return `${roomLink}#pass=${role}.${pass}`;
}

/** The pass in a link from {@link passLink}, or in its fragment alone, if there is one. */
export function passIn(link: string): LinkedPass | undefined {
  const [, role = '', pass] = /#pass=(?:([a-z]+)\.)?([\w-]*)/.exec(link) ?? [];
  return pass === undefined ? undefined : { pass, role };
}

/** Whether a link or an origin leads only to the machine that follows it. */
export function isLoopback(link: string): boolean {
  return /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])([:/]|$)/i.test(link);
}

/** Reads a server's address. The `http://` may be left out. */
export function parseServer(text: string): Result<{ origin: string }> {
  const url = text.includes('://') ? text : `http://${text}`;
  if (/^https?:/i.test(url) && URL.canParse(url)) return ok({ origin: new URL(url).origin });
  return fail(
    'bad-link',
    phrase('screen.room.bad-server', { given: quoted(text), example: 'http://HOST:3000' }),
  );
}

/** Reads a link from {@link joinLink}. The `http://` may be left out. */
export function parseJoinLink(text: string): Result<{ origin: string; code: string }> {
  const link = /^\w+:\/\//.test(text.trim()) ? text.trim() : `http://${text.trim()}`;
  const url = URL.canParse(link) ? new URL(link) : undefined;
  const written = url?.protocol.startsWith('http') && /\/rooms?\/([^/]+)/.exec(url.pathname)?.[1];
  if (!url || !written) {
    return fail(
      'bad-link',
      phrase('screen.room.bad-link', {
        given: quoted(text),
        example: 'http://HOST:3000/room/CODE',
      }),
    );
  }
  const code = parseJoinCode(written);
  return code.ok ? ok({ origin: url.origin, code: code.value }) : code;
}
