import { correctableClues, type CluePlace } from '@parlour/client/internal/bulls-and-cows';
import { useDraft } from '@parlour/client/internal/screens';
import { type DuelView } from '@parlour/engine/internal/bulls-and-cows';
import { stepped } from '../../screen/window.ts';

export interface Correction {
  /** The clue being corrected, if one is. A contradiction selects its first suspect. */
  readonly place: CluePlace | undefined;
  readonly isPossible: boolean;
  readonly start: () => void;
  readonly move: (key: string) => void;
  readonly stop: () => void;
}

/** Keeps track of which hand-scored reply is being corrected. `onChoose` hears of each change. */
export function useCorrection(id: string, view: DuelView, onChoose: () => void): Correction {
  const { diagnosis } = view;
  const [chosen, setChosen] = useDraft<number | undefined>(
    `correcting/${id}`,
    undefined,
    Number.isInteger,
  );
  const places = correctableClues(view);
  const suspect = diagnosis && (diagnosis.suspects[0]?.clue ?? places.length) - 1;
  const selected = chosen ?? suspect;
  const choose = (index?: number): void => {
    setChosen(index);
    onChoose();
  };
  return {
    place: selected === undefined ? undefined : places[selected],
    isPossible: places.length > 0,
    start: () => choose(places.length - 1),
    move: (key) => choose(stepped(selected ?? 0, key, places.length)),
    stop: () => choose(),
  };
}
