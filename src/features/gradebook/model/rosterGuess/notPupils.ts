/* Page, Mean, Register and Total are surnames too, so a word alone among others proves nothing. */

const FIGURE =
  "totals?|totale|subtotal|sum|summe|gesamt|count|average|avg|mean|median|min|max|minimum|maximum|highest|lowest|promedio|media|média|moyenne|durchschnitt|gemiddelde|points?|puntos|punkte|marks?|scores?|weight|date|fecha|datum";
const OF_WHAT =
  "class|group|overall|grand|due|possible|available|out|of|number|no|students?|pupils?|boys|girls|present|absent|enrolled|de|du|del|la|classe|clase|alumnos|élèves";
const SUMMARY = new RegExp(
  `^(?:(?:${FIGURE}|${OF_WHAT}|\\d+)(?:[ .:=()]+|$))+$`,
  "i",
);
/** "Mark", "Max Du" and "Pupil 2" are made of the same words. */
const ALSO_NAMES =
  /^(?:(?:max|min|marks?|de|du|del|la|no|sum|(?<= )mean|mean(?= \D)|student|pupil)(?: |$))+\d*$/i;
const GROUP =
  "class|year|grade|form|group|period|room|section|term|semester|klasse|classe|clase|curso|grupo|groep|turma";

const TITLES: readonly RegExp[] = [
  new RegExp(`^(?:${GROUP}) ?\\d|^\\d+(?:st|nd|rd|th) (?:${GROUP})\\b`, "i"),
  /^(?:page|página|pagina|seite|p\.) ?\d/i,
  /\b(?:roster|attendance|(?:class|student|pupil|name) (?:list|register|names)|list of|klassenliste|liste? des?|lista de)\b/i,
  /^(?:printed|generated|exported|created|updated|confidential|end of)\b/i,
  /['’]s (?:class|group|form)\b|\b(?:primary|elementary|middle|high|junior|secondary) school\b/i,
  /^(?:student,? test|test,? student)$/i,
  // The last row of the growth CSV, in the interface's other languages.
  /^(?:m[eé]dian[ae] (?:de la |della |da )?(?:class?e|turma|klasy)|klassenmedian|sınıf(?:ın)? (?:medyan|ortanca)|медиана|trung vị của|(?:ال)?وسيط ال)|中央値|中位数|माध्यिका|मध्यिका/iu,
  // A label, a date or a school year.
  /[:：]|\d[/.-]\d+[/.-]\d|\b20\d\d[/–-]\d\d/,
  // A class's code, such as 4B, or a rule such as Excel's "sep=".
  /^\d+ ?\p{L}$|^sep=|^#|^```/u,
];
const LONGEST_TITLE = 200;

const NOT_A_PUPILS_ROLE =
  /teacher|instructor|staff|admin|aide|assistant|proctor|parent|guardian|relative|observer|organi[sz]|owner|profes|docente|enseignant|lehr|tobedeleted|withdrawn|^ta$/i;

/** What a school system or a tidy teacher puts above, among or below the names. */
export function isTitleOrTotal(text: string): boolean {
  const start = text.slice(0, LONGEST_TITLE);
  return (
    (SUMMARY.test(start.replace(/\d+/g, "0")) && !ALSO_NAMES.test(start)) ||
    TITLES.some((title) => title.test(start))
  );
}

export function isOtherRole(cell: string): boolean {
  return NOT_A_PUPILS_ROLE.test(cell);
}
