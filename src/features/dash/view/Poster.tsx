import type { ReactElement } from "react";
import { Picture, Placed } from "../../arcade/view/art/Canvas";
import { Finish, Heavens, Mountains, Trail } from "./Country";
import { Fox } from "./Fox";
import styles from "./Stage.module.css";

export function Poster(): ReactElement {
  return (
    <Picture viewBox="0 0 1600 600">
      <Heavens />
      <Mountains />
      <Trail />
      <Placed x={1110}>
        <Finish />
      </Placed>
      <g className={styles.ghost}>
        <Placed x={610} y={480} size={1.8}>
          <Fox gait="gathered" />
        </Placed>
      </g>
      <Placed x={900} y={560} size={2.3}>
        <Fox gait="stretched" />
      </Placed>
    </Picture>
  );
}
