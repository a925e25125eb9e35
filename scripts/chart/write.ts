import { readFileSync, writeFileSync } from "node:fs";
import { CHART_PAGE, withCurrentDiagram } from "./page";

writeFileSync(CHART_PAGE, withCurrentDiagram(readFileSync(CHART_PAGE, "utf8")));
