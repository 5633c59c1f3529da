import { useState, type ReactElement } from 'react';
import { Frame } from '../../screen/Frame.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { stepped } from '../../screen/window.ts';
import { Rows, type Row } from './Rows.tsx';

export interface Choice extends Row {
  readonly key?: string;
  readonly run: () => unknown;
}

export function Choices(props: { title: string; choices: readonly Choice[] }): ReactElement {
  const { title, choices } = props;
  const { back } = useNavigation();
  const [selected, setSelected] = useState(0);
  const choose = ({ run }: Choice): unknown => {
    back();
    return run();
  };
  const move = (key: string): void => setSelected(stepped(selected, key, choices.length));
  const bindings = [
    { keys: ['enter'], does: 'do it', run: () => choose(choices[selected]!) },
    { keys: ['up', 'down'], does: 'choose', run: move },
    { keys: ['escape'], does: 'back', run: back },
    ...choices.map((choice) => !!choice.key && { keys: [choice.key], run: () => choose(choice) }),
  ];
  const rows = choices.map(({ key, ...row }) => ({
    ...row,
    label: key ? `${key}  ${row.label}` : row.label,
  }));
  return (
    <Frame title={title} bindings={bindings}>
      <Rows rows={rows} selected={selected} />
    </Frame>
  );
}
