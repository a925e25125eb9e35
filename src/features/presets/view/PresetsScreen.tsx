import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { testHref } from "../../../core/links/testLink";
import type { Tag } from "../../../core/tags/tags";
import { USUAL_TEST } from "../../../core/tests/test";
import { useHash } from "../../../platform/address";
import { lastTest } from "../../../platform/storage/chosenTest";
import { loadTags } from "../../../platform/storage/tags";
import { useStored } from "../../../platform/storage/useStored";
import { Action } from "../../../ui/Action";
import { Page } from "../../../ui/Page";
import { useKeptFocus } from "../../../ui/useKeptFocus";
import { optionsIn } from "../model/options";
import type { Listed } from "../model/presets";
import { loadPresets } from "../storage/presets";
import { PresetsCard } from "./PresetsCard";
import { TagsCard } from "./TagsCard";

const WATCHED = ["presets", "tags"] as const;

function loadBoth(): Promise<[Listed[], Tag[]]> {
  return Promise.all([loadPresets(), loadTags()]);
}

/** Its query is that of the test which it was opened from. */
export function PresetsScreen(): ReactElement {
  useKeptFocus();
  const from = /\?.+/.exec(useHash())?.[0];
  const test = from ? `#/test${from}` : (lastTest() ?? testHref(USUAL_TEST));
  const [[presets, tags] = []] = useStored(loadBoth, WATCHED);
  return (
    <Page
      title={t`Presets and tags`}
      tools={
        <Action kind="primary" href={test}>
          {from ? t`Back to the test` : t`Take a test`}
        </Action>
      }
    >
      {presets && tags && (
        <>
          <PresetsCard
            query={optionsIn(test) || optionsIn(testHref(USUAL_TEST))}
            {...{ presets, tags }}
          />
          <TagsCard tags={tags} />
        </>
      )}
    </Page>
  );
}
