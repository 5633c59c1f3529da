import { parseReply } from '@parlour/engine/bulls-and-cows/clues';
import type { Rules } from '@parlour/engine/bulls-and-cows/rules';
import {
  describeReply,
  formatReply,
  possibleReplies,
  type Clue,
  type Reply,
} from '@parlour/engine/bulls-and-cows/score';
import { ok } from '@parlour/engine/result';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { FieldRow, Form, Select } from '../../ui/form.tsx';

interface CorrectionProps {
  rules: Rules;
  /** The clues that this player scored by hand. */
  clues: readonly Clue[];
  /** Gives clue `number`, from 1, another reply. */
  onMend: (number: number, reply: Reply) => void;
}

/** Changes any reply that was scored by hand, suspect or not. */
export function Correction({ rules, clues, onMend }: CorrectionProps): ReactNode {
  return (
    <Form
      parse={(fields) => {
        const reply = parseReply(rules, String(fields.reply));
        return reply.ok ? ok({ number: Number(fields.clue), reply: reply.value }) : reply;
      }}
      onSubmit={({ number, reply }) => onMend(number, reply)}
    >
      <FieldRow>
        <Select name="clue" label="Clue">
          {clues.map(({ guess }, index) => (
            <option key={index} value={index + 1}>{`${index + 1}: ${guess}`}</option>
          ))}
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
