import { headingOf } from "../../../core/tables/readTable";

/* What school systems and forms call their columns, once case, accents and spaces are gone. */

const NAME_KINDS = [
  "preferredGiven",
  "given",
  "nickname",
  "middle",
  /** The whole name, or whichever part no other column has. */
  "name",
  "preferredFamily",
  "family",
  "secondFamily",
] as const;
type NameKind = (typeof NAME_KINDS)[number];

export type ColumnKind =
  | NameKind
  | "email"
  | "role"
  /** About a pupil's parent or teacher. */
  | "adult"
  /** It marks a table with a row for each time that somebody came or went. */
  | "visit"
  | "received"
  | "started"
  | "other";

function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("ı", "i");
}

const PUPIL =
  "student|pupil|child|learner|participant|attendee|alumn[oa]|estudiante|alun[oa]|alunno|studente|élève|schüler(?:in)?|leerling|elev|uczeń|öğrenci(?:nin|ler)?|учени(?:ка?|ца|ки)|(?:уча|обучаю)щийся|học sinh|học viên|sinh viên|(?:ال)?(?:طالبة?|تلميذة?|متعلم)|estudante|alunna|alliev[oa]|étudiante?|apprenante?|ucznia|uczennica|uczniowie|छात्र|विद्यार्थी|शिक्षार्थी|学生|学员|生徒|児童";
const WHOSE = `(?:(?:${PUPIL})s?(?:का|の|的)?|your|(?:whatis|whats|(?:please)?(?:enter|type|write))your|votre|ton|dein|ihr|tu|su|seu|je)?`;
const OF_WHOM = `(?:(?:of|ofthe|del|dela|de|do|da|dell|des)?(?:${PUPIL})s?)?`;

function anyOf(words: string): RegExp {
  return new RegExp(plain(`^(?:${words})$`).replaceAll(" ", ""), "u");
}

/** With "Student's" before it, or "del alumno" after. A second column of one heading gets a digit. */
function ofPupil(words: string): RegExp {
  return anyOf(`${WHOSE}(?:${words})${OF_WHOM}\\d?`);
}

const KINDS: readonly (readonly [ColumnKind, RegExp])[] = [
  ["preferredGiven", ofPupil("(?:preferred|chosen|known)(?:first|fore)name")],
  ["preferredFamily", ofPupil("(?:preferred|chosen)(?:sur|last|family)name")],
  ["nickname", ofPupil("preferredname|chosenname|knownas|nickname|rufname")],
  ["middle", ofPupil("middle(?:names?|initial)?|segundonombre|отчество")],
  [
    "secondFamily",
    ofPupil("(?:segundo|2o?)apellido|apellido(?:2|materno)|secondsurname"),
  ],
  [
    "given",
    ofPupil(
      "(?:legal)?(?:first|given|fore|christian)names?(?:mi)?|(?:name)?first|fname|vornamen?|prénoms?|voornaam|roepnaam|primernombre|primeironome|nomepróprio|förnamn|fornavn|etunimi|imię|keresztnév|imiona|prenume|tên|名|(?:पहला|प्रथम)नाम",
    ),
  ],
  [
    "family",
    ofPupil(
      "(?:legal)?(?:last|family|sur)names?|(?:name)?last|lastinitial|lname|nachname|familienname|nomdefamille|(?:primer|1er)?apellidos?|apellidopaterno|cognome|sobrenome|apelido|achternaam|efternamn|e[ft]ternavn|sukunimi|nazwisko|příjmení|vezetéknév|soyadi?|soyisim|фамилия|прізвище|επώνυμο|họ|họ(?:và)?(?:tên)?(?:đệm|lót)|姓氏?|苗字|zuname|últimonome|उपनाम|कुलनाम|सरनेम|अंतिमनाम|[اإ]سمالعائلة|ال[اإ]سم(?:الأخير|العائلي)|النسب|اللقب|שםמשפחה",
    ),
  ],
  [
    "name",
    ofPupil(
      "(?:full|display|legal|complete)?names?|lastfirst(?:middle)?|lastnamefirstname|first(?:name)?(?:and)?(?:last|sur)name|surnameforename|nameandsurname|nombres?(?:completo|yapellidos?)?|apellidosynombres?|nome(?:completo|ecognome)?|cognomeenome|nom(?:complet|(?:et)?prénom)?|prénom(?:et)?nom|vollständigername|vorundnachname|namevorname|(?:volledige)?naam|namn|navn|nimi|név|nume|nama(?:lengkap)?|jméno|imięinazwisko|nazwiskoiimię|adi?(?:soyadi?)?|isim|имя|імя|фио?|фамилияи?имя(?:отчество)?|имяи?фамилия|полноеимя|nomee(?:sobrenome|apelido)|nachnamevorname|vornamenachname|advesoyadı?|isimsoyisim|お名前|フルネーム|पूरानाम|όνομα|ονοματεπώνυμο|họ(?:và)?tên|姓名|名字|氏名|名前|이름|성명|ال[اإ]سم(?:الكامل|الأول|الثلاثي|الرباعي|الشخصي|واللقب)?|اسم|نام|שם(?:מלא|פרטי)?|नाम",
    ),
  ],
  ["name", anyOf(`(?:${PUPIL})s?|children`)],
  [
    "email",
    ofPupil(
      "(?:school|primary)?e?mail(?:add?ress?e?|adres)?|username|upn|userprincipalname|(?:direcciónde)?correo(?:electrónico)?|adresse(?:e?mail|demessagerie)|courriel|(?:endereçode|indirizzo|adres)email|postaelettronica|epost(?:a|adress)?|sähköposti(?:osoite)?|nombredeusuario|nomdutilisateur|nutzername|(?:адрес)?электронн..почт.|メール(?:アドレス)?|电子邮件(?:地址)?|邮箱|이메일(?:주소)?|ईमेल|(?:عنوان)?البريدالإلكتروني",
    ),
  ],
  ["role", anyOf("(?:user|member)?(?:roles?|type)|rol|rolle|ruolo|status")],
  [
    "adult",
    /parent|guardian|carer|mother|father|contact|teacher|tutor|padre|madre|eltern|responsa|ouder/,
  ],
  ["visit", anyOf("useraction|(?:first)?join(?:time|ed)?|leavetime|lastleave")],
  [
    "received",
    anyOf(
      "timestamp|completiontime|(?:date|time)?(?:submitted|received)(?:at|on)?|submission(?:date|time)|marcatemporal|marcadetiempo|horadefinalización|horodateur|horodatage|heuredefin|zeitstempel|fertigstellungszeit|carimbodedatahora|horadeconclusão|informazionicronologiche|oradicompletamento|tijdstempel|tijdvanvoltooien|tidstämpel|sygnaturaczasowa|godzinaukończenia|zamandamgasi|отметкавремени|времявыполнения|タイムスタンプ|完了時刻|时间戳记|完成时间|타임스탬프|طابعزمني",
    ),
  ],
  [
    "started",
    anyOf(
      "starttime|horadeinicio|heurededébut|startzeit|oradiinizio|begintijd|開始時刻|开始时间|date(?:and)?time|date|time|fecha|datum|data",
    ),
  ],
  [
    "other",
    anyOf(
      "id|(?:student|pupil|user|sis|sourced|sisuser)id|no|nr|number|upn|class|classe|clase|klasse|klas|turma|curso|section|group|grupo|gruppe|groupe|gruppo|grupa?|klasa|класс|группа|sınıf|şube|lớp|nhóm|(?:ال)?(?:صف|فصل|مجموعة)|कक्षा|समूह|班级|小组|クラス|学級|組|グループ|form|house|homeroom|grade|gradelevel|year|yeargroup|age|edad|sex|sexo|sexe|gender|geschlecht|dob|dateofbirth|score|marks|points|total|notes?|nota|comments?|(?:quiz|test|exam|week|lesson|unit|assignment)\\d+",
    ),
  ],
];

/** Headings that people are called too: James Last, Emma Child, Ana Nome. */
const ALSO_A_NAME = anyOf(
  `${PUPIL}|first|last|middle|nome?|nama|naam|nimi|nume|név|adi?|isim|imię|tên|họ|名|姓`,
);
const LONGEST_HEADING = 80;
const ASIDE = /[([（].*/u;

function keyOf(cell: string): string {
  return headingOf(plain(cell));
}

/** "Name (Last)" is a surname, but the brackets of "First Name [Required]" say nothing. */
export function kindOf(cell: string): ColumnKind | undefined {
  if (cell.length > LONGEST_HEADING || cell.includes("@")) return undefined;
  const kindBy = (key: string): ColumnKind | undefined =>
    KINDS.find(([, words]) => words.test(key))?.[0];
  return (
    kindBy(keyOf(cell)) ??
    (ASIDE.test(cell) ? kindBy(keyOf(cell.replace(ASIDE, ""))) : undefined)
  );
}

export function isAlsoAName(cell: string): boolean {
  return ALSO_A_NAME.test(keyOf(cell));
}

export function isNameKind(kind: ColumnKind | undefined): kind is NameKind {
  return NAME_KINDS.some((one) => one === kind);
}

/** Given names come first. A column of no known kind goes in the middle. */
export function placeInName(kind: ColumnKind | undefined): number {
  return NAME_KINDS.indexOf(isNameKind(kind) ? kind : "name");
}
