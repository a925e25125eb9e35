import { t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { ChartLine } from "lucide-react";
import type { ReactElement } from "react";
import { troubleWith } from "../../../core/records/named";
import { isAmong, type Tag } from "../../../core/tags/tags";
import { settings } from "../../../platform/storage/settings";
import {
  addTag,
  deleteTag,
  putInForce,
  renameTag,
} from "../../../platform/storage/tags";
import { NameForm } from "../../../play/tags/NameForm";
import { Action } from "../../../ui/Action";
import { Aside, Card } from "../../../ui/Page";
import { Rows } from "../../../ui/Rows";
import { NamedRow } from "./NamedRow";

export function TagsCard({
  tags,
}: {
  readonly tags: readonly Tag[];
}): ReactElement {
  const inForce = useAtom(settings).tags;
  return (
    <Card>
      <h2>{t`Tags`}</h2>
      <Aside>{t`A tag in force, such as “new keyboard” or “tired”, goes on each round that you type. Progress can then show those rounds alone.`}</Aside>
      <NameForm
        label={t`New tag`}
        action={t`Add`}
        troubleWith={(name) => troubleWith(name, tags, true)}
        onName={(name) => putInForce(addTag(name), true)}
      />
      {tags.length > 0 && (
        <Rows>
          {tags.map((tag) => (
            <NamedRow
              key={tag.id}
              name={tag.name}
              others={tags.filter((other) => other !== tag)}
              onRename={(name) => renameTag(tag, name)}
              onDelete={() => deleteTag(tag)}
            >
              <label>
                <input
                  type="checkbox"
                  aria-label={t`In force: ${{ name: tag.name }}`}
                  checked={isAmong(tag, inForce)}
                  onChange={({ target }) => putInForce(tag, target.checked)}
                />{" "}
                {t`In force`}
              </label>
              <Action
                kind="quiet"
                label={t`Progress with the tag ${{ name: tag.name }}`}
                href={`#/progress?tag=${encodeURIComponent(tag.id)}`}
              >
                <ChartLine size={18} />
              </Action>
            </NamedRow>
          ))}
        </Rows>
      )}
    </Card>
  );
}
