import { t } from "@lingui/core/macro";
import {
  Briefcase,
  FileText,
  Footprints,
  GraduationCap,
  Keyboard,
  Languages,
  List,
  Target,
  Timer,
  type LucideIcon,
} from "lucide-react";
import { lazy, type ComponentType } from "react";
import {
  lessonsStep,
  proseStep,
  testStep,
} from "../../../assignments/model/makeSteps";
import {
  blankSchemeStep,
  type Step,
  type StepOf,
  type TypedStep,
} from "../../../assignments/model/steps";
import { freshSeed } from "../../../../platform/chance";
import { gamePages } from "../../../../play/game/pages";
import { supplies } from "../../storage/supplies";
import { teachersLanguage } from "../../storage/teachersLanguage";
import { CourseEditor, FROM_THE_START, withLanguage } from "./CourseEditor";
import {
  DrillEditor,
  LessonsEditor,
  WordsEditor,
  type EditorProps,
} from "./stepEditors";
import { TestEditor } from "./TestEditor";
import { TextEditor } from "./TextEditor";
import { languageOn } from "../../../../core/layouts/language";
import { proseLanguageOf } from "../../../../core/tests/prose";
import { ownCourse } from "../../../../play/typing/plans/ownCourse";

export interface StepKind<Made extends Step = Step> {
  readonly name: () => string;
  readonly Icon: LucideIcon;
  readonly start: () => Made;
  readonly Editor: ComponentType<EditorProps<Made>>;
}

const TYPED_KINDS: {
  readonly [Kind in TypedStep["kind"]]: StepKind<StepOf<Kind>>;
} = {
  text: {
    name: () => t`Your own text`,
    Icon: FileText,
    start: () => ({ kind: "text", title: "", text: "" }),
    Editor: TextEditor,
  },
  words: {
    name: () => t`Word list`,
    Icon: List,
    start: () => ({ kind: "words", times: 2, text: "" }),
    Editor: WordsEditor,
  },
  drill: {
    name: () => t`Drill on keys`,
    Icon: Target,
    start: () => ({ kind: "drill", keys: "", text: "" }),
    Editor: DrillEditor,
  },
  lessons: {
    name: () => t`Course lessons`,
    Icon: GraduationCap,
    start: () => lessonsStep(1, 1, supplies()),
    Editor: LessonsEditor,
  },
  test: {
    name: () => t`Timed test`,
    Icon: Timer,
    start: () => testStep(60, supplies(), teachersLanguage()),
    Editor: TestEditor,
  },
  prose: {
    name: () => t`Prose or copy typing test`,
    Icon: Briefcase,
    start: () =>
      proseStep({
        seconds: 180,
        form: "running",
        language: proseLanguageOf(languageOn(ownCourse().layout)),
        seed: freshSeed(),
      }),
    Editor: lazy(async () => ({
      default: (await import("./ProseEditor")).ProseEditor,
    })),
  },
  course: {
    name: () => t`Carry on with the course`,
    Icon: Footprints,
    start: () =>
      withLanguage(
        { kind: "course", minutes: 15, journey: FROM_THE_START },
        teachersLanguage(),
      ),
    Editor: CourseEditor,
  },
  layout: {
    name: () => t`Another layout`,
    Icon: Keyboard,
    start: () => ({
      kind: "layout",
      layout: "us(colemak)",
      byPlace: true,
      lessons: [],
      title: "",
      text: "",
    }),
    Editor: lazy(async () => ({
      default: (await import("./LayoutEditor")).LayoutEditor,
    })),
  },
  scheme: {
    name: () => t`Pinyin, romaji, Telex, InScript or Hangul`,
    Icon: Languages,
    start: () => blankSchemeStep("pinyin"),
    Editor: lazy(async () => ({
      default: (await import("./SchemeEditor")).SchemeEditor,
    })),
  },
};

/** Every kind of step that a teacher can add, by its `kind`. */
export function stepKinds(): Readonly<Record<Step["kind"], StepKind>> {
  const played = gamePages().flatMap(({ step }) =>
    step ? [[step.start().kind, step]] : [],
  );
  return { ...TYPED_KINDS, ...Object.fromEntries(played) } as Record<
    Step["kind"],
    StepKind
  >;
}
