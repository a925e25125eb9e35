import type { Syllabus } from "../../journey/language";
import de from "./de/syllabus.json";
import es from "./es/syllabus.json";
import fr from "./fr/syllabus.json";
import it from "./it/syllabus.json";
import pt from "./pt/syllabus.json";
import ru from "./ru/syllabus.json";

/** The Journey's languages, besides English. Stars are stored by step, so a test pins their keys. */
export const SYLLABUSES: readonly Syllabus[] = [es, fr, de, pt, it, ru];
