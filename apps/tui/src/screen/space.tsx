import { Box, measureElement, type BoxProps, type DOMElement } from 'ink';
import {
  createContext,
  use,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import type { Size } from './terminal.ts';

/** Provided by the app for the whole terminal, and by {@link Space} for a part of it. */
export const SpaceContext = createContext<Size>({ columns: 0, rows: 0 });

export function useSpace(): Size {
  return use(SpaceContext);
}

/** A ref for a box, and the rows that the box took when it was last laid out. */
export function useHeight(estimate: number): [RefObject<DOMElement | null>, number] {
  const box = useRef<DOMElement>(null);
  const [height, setHeight] = useState(estimate);
  // Any render may change the layout, and an unchanged height renders nothing further.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => setHeight(measureElement(box.current!).height));
  return [box, height];
}

/** Takes the rows that its siblings leave, expected to be `rows`, and tells its children. */
export function Space({ columns, rows, children }: Size & { children: ReactNode }): ReactElement {
  const [box, height] = useHeight(rows);
  return (
    <Box ref={box} flexGrow={1} flexBasis={0} flexDirection="column" overflowY="hidden">
      <Box flexShrink={0} flexGrow={1} flexDirection="column" alignItems="center">
        <SpaceContext value={{ columns, rows: height }}>{children}</SpaceContext>
      </Box>
    </Box>
  );
}

/** Fills the rows that are left, with its children in the middle, one under another. */
export function Centred(props: BoxProps & { children: ReactNode }): ReactElement {
  const centre = { alignItems: 'center', justifyContent: 'center' } as const;
  return <Box flexGrow={1} flexDirection="column" {...centre} {...props} />;
}
