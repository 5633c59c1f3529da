import type { Helper, Role } from '@parlour/engine/internal/night';
import { phrase, type Phrase } from '@parlour/messages';

/** In the order in which a night needs them. */
export const ROLES: readonly Role[] = ['door', 'checker', 'caller'];

export function nameRole(role: Role): Phrase {
  return phrase('screen.helper.role', { role });
}

/** What a role does, in a sentence. */
export function describeRole(role: Role): Phrase {
  return phrase('screen.helper.role-does', { role });
}

/** "Door: Mia", or "Door (helper 2)" for one with no name. */
export function nameHelper({ number, role, name }: Helper): Phrase {
  return name
    ? phrase('screen.helper.named', { role: nameRole(role), name })
    : phrase('screen.helper.numbered', { role: nameRole(role), number });
}

/** Whether a helper's link has been used, or their role taken back, in a few words. */
export function describeHelper({ arrived, dismissed }: Helper): Phrase {
  if (dismissed) return phrase('screen.helper.dismissed');
  return arrived ? phrase('screen.helper.arrived') : phrase('screen.helper.awaited');
}
