import type { ReactElement } from "react";
import { testHref } from "../../../core/links/testLink";
import { LENGTHS } from "../../../core/tests/lengths";
import type { Test } from "../../../core/tests/test";
import { chooseTest } from "../../../platform/storage/chosenTest";
import { lengthNames } from "../../../play/typing/plans/lengthsInWords";
import { Option } from "./TestOptions";

/** With none of them on, a passage comes from the plain list. */
export function Lengths({ test }: { readonly test: Test }): ReactElement {
  const names = lengthNames();
  return (
    <div>
      {LENGTHS.map((one) => {
        const isOn = test.length === one;
        const length = isOn ? undefined : one;
        return (
          <Option
            key={one}
            isOn={isOn}
            onPress={() =>
              chooseTest(
                testHref({ ...test, amount: 0, seed: undefined, length }),
              )
            }
          >
            {names[one]}
          </Option>
        );
      })}
    </div>
  );
}
