import { correctableClues, type CluePlace } from '@parlour/client/internal/bulls-and-cows';
import { ok } from '@parlour/engine';
import {
  describeReply,
  formatReply,
  parseReply,
  possibleReplies,
  type DuelView,
  type Reply,
} from '@parlour/engine/internal/bulls-and-cows';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { FieldRow, Form, Select } from '../../ui/form.tsx';

interface CorrectionProps {
  view: DuelView;
  onCorrect: (reply: Reply, place: CluePlace) => unknown;
}

export function Correction({ view, onCorrect }: CorrectionProps): ReactNode {
  const { rules, sides, opponent } = view;
  const places = correctableClues(view);
  return (
    <Form
      parse={(fields) => {
        const reply = parseReply(rules, String(fields.reply));
        return reply.ok ? ok({ place: places[Number(fields.clue)]!, reply: reply.value }) : reply;
      }}
      onSubmit={({ place, reply }) => void onCorrect(reply, place)}
    >
      <FieldRow>
        <Select name="clue" label="Clue" defaultValue={view.canReopen ? places.length - 1 : 0}>
          {places.map(({ guesser, index }, place) => {
            const { name, clues } = sides[guesser]!;
            const whose = opponent === 'friend' ? `${name}, ` : '';
            return (
              <option
                key={`${guesser} ${index}`}
                value={place}
              >{`${whose}${index + 1}: ${clues[index]!.guess}`}</option>
            );
          })}
        </Select>
        <Select name="reply" label="Should have been">
          {possibleReplies(rules.length).map((reply) => (
            <option key={formatReply(reply)} value={formatReply(reply)}>
              {describeReply(reply)}
            </option>
          ))}
        </Select>
      </FieldRow>
      <Button type="submit">Correct it</Button>
    </Form>
  );
}
