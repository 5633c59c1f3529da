import { useDraft } from '@parlour/client/internal/screens';
import { ok, type Result } from '@parlour/engine';
import {
  formatReply,
  listCandidates,
  type Code,
  type Reply,
} from '@parlour/engine/internal/bulls-and-cows';
import { formatTree, trace, walk, type Comparison } from '@parlour/engine/internal/solver';
import { t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { useMemo, useRef, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { Field, FieldRow, Form, Select } from '../../ui/form.tsx';
import { Panel } from '../../ui/panel.tsx';
import { isShortcut } from '../../ui/use-keys.ts';
import layout from './columns.module.css';
import type { Solved } from './standings.ts';
import { Branches, Guess, Trail } from './stop.tsx';
import styles from './walker.module.css';

interface WalkerProps {
  /** The name under which the place in the tree is kept. */
  draft: string;
  comparison: Comparison;
  solved: readonly Solved[];
  /** The strategy to show until the player picks one or takes a step. */
  best: Solved;
}

/** Some steps on the way to a secret. Unlike a list of replies, that is a place in any tree. */
interface Place {
  readonly strategy: string;
  readonly secret: string;
  readonly steps: number;
}

const START: Place = { strategy: '', secret: '', steps: 0 };
/** The steps of a typed secret, which the next strategy finds as well. */
const ALL_STEPS = Number.MAX_SAFE_INTEGER;

export function Walker({ draft, comparison, solved, best }: WalkerProps): ReactNode {
  const [place, setPlace] = useDraft(draft, START);
  const shown = solved.find((one) => one.strategy === place.strategy) ?? best;
  const { strategy, solution } = shown;
  const { tree } = solution;
  const replies = useMemo(() => {
    const path = trace(comparison, tree, place.secret);
    return path.ok ? path.value.slice(0, place.steps) : [];
  }, [comparison, tree, place]);
  const stop = useMemo(() => walk(tree, replies), [tree, replies]);
  const example = useMemo(() => exampleOf(comparison), [comparison]);
  const guess = useRef<HTMLDivElement>(null);

  /** The button that was pressed is gone, so the new guess takes the focus and is read out. */
  function arrive(at: Place): void {
    flushSync(() => setPlace(at));
    guess.current?.focus();
  }

  function go(to: readonly Reply[]): void {
    arrive({ strategy, secret: walk(tree, to).examples[0]!, steps: to.length });
  }

  /** Focuses the reply that was undone, so that its neighbours are one key away. */
  function stepBack(within: HTMLElement): void {
    const last = replies.at(-1);
    if (!last) return;
    go(replies.slice(0, -1));
    within.querySelector<HTMLElement>(`[value="${formatReply(last)}"]`)?.focus();
  }

  function find(secret: string): Result<Place> {
    const path = trace(comparison, tree, secret);
    return path.ok ? ok({ strategy, secret, steps: ALL_STEPS }) : path;
  }

  function choose(next: Solved): void {
    setPlace({ ...(place.steps === ALL_STEPS ? place : START), strategy: next.strategy });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (isShortcut(event)) return;
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('button, [tabindex]')];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (event.key === 'ArrowRight') stops[at]?.click();
    else if (event.key === 'ArrowLeft' || event.key === 'Backspace') stepBack(event.currentTarget);
    else return;
    event.preventDefault();
  }

  function save(): void {
    const name = `${t('web.solver.file-name', { strategy })}.json`;
    download(new File([`${formatTree(tree)}\n`], name, { type: 'application/json' }));
  }

  const first = comparison.clues.length + 1;
  return (
    <Panel title={t('web.solver.walk')}>
      <div className={layout.columns}>
        <div>
          <FieldRow>
            <Select
              label={t('screen.solver.strategy')}
              value={strategy}
              onChange={({ target }) => choose(solved[target.selectedIndex]!)}
            >
              {solved.map(({ strategy, title }) => (
                <option key={strategy} value={strategy}>
                  {title}
                </option>
              ))}
            </Select>
            <Button icon="download" compact onClick={save}>
              {t('web.solver.download')}
            </Button>
          </FieldRow>
        </div>
        <div>
          <Form
            draft="solver/find"
            parse={({ secret }) => find(secret as string)}
            onSubmit={arrive}
          >
            <FieldRow>
              <Field
                name="secret"
                label={t('web.solver.find-secret')}
                inputMode={comparison.rules.symbols > 10 ? 'text' : 'numeric'}
                placeholder={t('web.solver.such-as', { secret: example })}
              />
              <Button type="submit">{t('web.solver.show-me')}</Button>
            </FieldRow>
          </Form>
        </div>
      </div>
      <div
        className={`${layout.columns} ${styles.tree}`}
        style={{ '--length': tree.length } as CSSProperties}
        onKeyDown={onKeyDown}
      >
        <div>
          <Trail clues={stop.clues} first={first} onBack={(steps) => go(replies.slice(0, steps))} />
          <Guess ref={guess} stop={stop} first={first} />
          <p className={`${styles.keys} keyboard-only`}>
            {rich('web.solver.keys', { kbd: (key) => <kbd>{key}</kbd> })}
          </p>
        </div>
        <div>
          {stop.branches.length > 0 ? (
            <Branches stop={stop} onFollow={(reply) => go([...replies, reply])} />
          ) : (
            replies.length > 0 && (
              <Button icon="back" onClick={() => go([])}>
                {t('web.solver.back-to-start')}
              </Button>
            )
          )}
        </div>
      </div>
    </Panel>
  );
}

/** A secret that fits, and looks less plain than the lowest. */
function exampleOf({ rules, clues }: Comparison): Code {
  const secrets = listCandidates(rules, clues, 10_000);
  return secrets[secrets.length >> 1]!;
}
