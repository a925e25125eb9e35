import { plural, t } from "@lingui/core/macro";
import type { Order } from "../model/formats";
import { LESSON_IDS } from "../model/lessons";

/** It needs no other word about ten-key beside it. */
export function fullTitleOf(order: Order): string {
  switch (order.drill) {
    case "test": {
      const { seconds } = order;
      return seconds % 60 === 0
        ? plural(
            { minutes: seconds / 60 },
            { one: "#-minute ten-key test", other: "#-minute ten-key test" },
          )
        : plural(seconds, {
            one: "#-second ten-key test",
            other: "#-second ten-key test",
          });
    }
    case "lesson": {
      const number = LESSON_IDS.indexOf(order.lesson) + 1;
      return t`Ten-key, lesson ${number} of ${{ lessons: LESSON_IDS.length }}`;
    }
    case "form": {
      const { cards } = order;
      return plural(cards, { one: "# address card", other: "# address cards" });
    }
  }
}
