import { GraduationCap } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./Levels.module.css";

export function CourseInvitation(): ReactElement {
  return (
    // Taking the focus would pause the round, and move the link from under the pointer.
    <p
      className={styles.invitation}
      data-fades
      onMouseDown={(event) => event.preventDefault()}
    >
      <GraduationCap size={20} />
      New to touch typing? <a href="#/courses/own/home-1">
        Start the course
      </a>{" "}
      or <a href="#/resume">use a resume code</a>
    </p>
  );
}
