import { lazy, useMemo, type ReactElement, type ReactNode } from "react";
import { readTestLink } from "../../../core/links/testLink";
import { Refusal } from "../../../core/refusal";
import { Flow } from "../../../platform/actors/Flow";
import { queryOf, useHash } from "../../../platform/address";
import { WhenReady } from "../../../ui/WhenReady";
import { testMachine } from "../machine";
import { TestOptions, TestOptionsSpace } from "./TestOptions";
import { TestRound } from "./TestRound";

const LinkRefused = lazy(async () => ({
  default: (await import("./Refused")).LinkRefused,
}));

interface TestScreenProps {
  readonly read?: typeof readTestLink;
  readonly logic?: typeof testMachine;
  /** More options. */
  readonly children?: ReactNode;
  readonly Round?: typeof TestRound;
}

export function TestScreen({
  read = readTestLink,
  logic = testMachine,
  children,
  Round = TestRound,
}: TestScreenProps): ReactElement {
  const hash = useHash();
  const test = useMemo(() => read([...queryOf(hash)]), [read, hash]);
  if (test instanceof Refusal)
    return (
      <WhenReady>
        <LinkRefused refusal={test} />
      </WhenReady>
    );
  return (
    <>
      <WhenReady space={<TestOptionsSpace />}>
        <TestOptions test={test}>{children}</TestOptions>
      </WhenReady>
      <Flow key={hash} logic={logic} input={test}>
        {(actor) => <Round actor={actor} />}
      </Flow>
    </>
  );
}
