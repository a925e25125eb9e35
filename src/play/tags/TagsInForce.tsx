import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { Tag } from "lucide-react";
import type { ReactElement } from "react";
import { isAmong } from "../../core/tags/tags";
import { seriesOf } from "../../i18n/format";
import { settings } from "../../platform/storage/settings";
import { loadTags, TAG_SHELVES } from "../../platform/storage/tags";
import { useStored } from "../../platform/storage/useStored";
import styles from "./Tags.module.css";

/** The tags that the next round will get. */
export default function TagsInForce(): ReactElement | undefined {
  const [tags = []] = useStored(loadTags, TAG_SHELVES);
  const inForce = useAtom(settings).tags;
  const names = tags.flatMap((tag) => (isAmong(tag, inForce) ? tag.name : []));
  if (names.length === 0) return undefined;
  return (
    <span className={styles.inForce} title={seriesOf(names)}>
      <Tag size={14} role="img" aria-label={t`Tags in force`} />
      <bdi>{seriesOf(names)}</bdi>
    </span>
  );
}
