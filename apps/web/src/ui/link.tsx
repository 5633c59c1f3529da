import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** A link within the app. It does not prefetch, or every page would load every other's scripts. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
