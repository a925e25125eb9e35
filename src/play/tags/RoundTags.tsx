import { t } from "@lingui/core/macro";
import { Award, Check, Plus } from "lucide-react";
import { useCallback, useState, type ReactElement } from "react";
import type { PastRound } from "../../core/history/past";
import { nameKey, troubleWith } from "../../core/records/named";
import {
  hasTag,
  tagsLedBy,
  tagsOn,
  type Tag,
  type TagBook,
} from "../../core/tags/tags";
import { loadRound } from "../../platform/storage/history";
import {
  addTag,
  loadRivals,
  loadTagBook,
  TAG_SHELVES,
  tagRound,
} from "../../platform/storage/tags";
import { useStored } from "../../platform/storage/useStored";
import { NameForm } from "./NameForm";
import styles from "./Tags.module.css";

interface Tagged {
  readonly round: PastRound;
  readonly book: TagBook;
  /** The tags among whose rounds it is the best of its kind. */
  readonly leads: readonly Tag[];
}

async function loadTagged(id: string): Promise<Tagged | undefined> {
  const [round, book] = await Promise.all([loadRound(id), loadTagBook()]);
  if (round === undefined) return undefined;
  const record = round.activity === "typing" ? round.record : undefined;
  const leads =
    record && tagsOn(round, book).length > 0
      ? tagsLedBy(round, await loadRivals(record), book)
      : [];
  return { round, book, leads };
}

function NewTag({ round, book }: Tagged): ReactElement {
  const named = (name: string): Tag | undefined =>
    book.tags.find((tag) => nameKey(tag.name) === nameKey(name));
  return (
    <NameForm
      label={t`New tag`}
      action={t`Add`}
      name=""
      troubleWith={(name) =>
        named(name) ? undefined : troubleWith(name, book.tags, true)
      }
      onName={(name) =>
        tagRound(round, named(name) ?? addTag(name), true, book)
      }
    />
  );
}

interface RoundTagsProps {
  readonly id: string;
  /** It is not drawn for someone who has no tags. */
  readonly isDiscreet?: boolean;
}

/** A stored round's tags, to change, and those for which it is a best. */
export function RoundTags({
  id,
  isDiscreet,
}: RoundTagsProps): ReactElement | undefined {
  const load = useCallback(() => loadTagged(id), [id]);
  const [tagged] = useStored(load, TAG_SHELVES);
  const [isAdding, setIsAdding] = useState(false);
  if (tagged?.round.id !== id) return undefined;
  const { round, book, leads } = tagged;
  if (isDiscreet && book.tags.length === 0) return undefined;
  return (
    <section className={styles.tags} aria-label={t`This round’s tags`}>
      {/* A click leaves the focus where it is, so that Enter still takes the next step. */}
      <div onMouseDown={(event) => event.preventDefault()}>
        <span>{t`Tags`}</span>
        {book.tags.map((tag) => {
          const isOn = hasTag(round, tag, book);
          return (
            <button
              key={tag.id}
              type="button"
              aria-pressed={isOn}
              onClick={() => tagRound(round, tag, !isOn, book)}
            >
              {isOn && <Check size={14} />}
              <bdi>{tag.name}</bdi>
            </button>
          );
        })}
        <button
          type="button"
          aria-expanded={isAdding}
          onClick={() => setIsAdding(!isAdding)}
        >
          <Plus size={14} />
          {t`New tag`}
        </button>
      </div>
      {isAdding && <NewTag {...tagged} />}
      <div aria-live="polite">
        {leads.map(({ id, name }) => (
          <b key={id}>
            <Award size={16} />
            {t`Your best with the tag “${name}”.`}
          </b>
        ))}
      </div>
    </section>
  );
}
