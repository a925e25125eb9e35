import { expect, test } from "vitest";
import { readCatalog } from "../../../../scripts/catalogs/catalog";
import { Refusal } from "../../../core/refusal";
import { writeCsv } from "../../../core/tables/writeCsv";
import { INTERFACE_LANGUAGES } from "../../../i18n/languages";
import { readRoster, tickedRows } from "./roster";

function namesIn(text: string) {
  const table = readRoster(text.replace("\ufeff", ""));
  if (table instanceof Refusal) throw new Error(table.reason.code);
  return tickedRows(table, {})
    .filter(({ isPupil }) => isPupil)
    .map(({ name }) => name);
}

test.each([
  ["Фамилия", "Имя ученика", "Класс"],
  ["Nazwisko ucznia", "Imiona", "Klasa"],
  ["Soyadı", "Öğrencinin adı", "Sınıf"],
  ["الاسم الأخير", "الاسم الأول", "الصف"],
  ["उपनाम", "पहला नाम", "कक्षा"],
  ["Họ và tên đệm", "Tên", "Lớp"],
  ["Último nome", "Primeiro nome", "Turma"],
])("%s and %s make a name", (...headings) => {
  const text = `${headings.join(";")}\nSilva;Ana;Oak\nCole;Ben;Oak`;
  expect(namesIn(text)).toEqual(["Ana Silva", "Ben Cole"]);
});

test.each([
  "学生姓名",
  "生徒氏名",
  "छात्र का नाम",
  "اسم التلميذ",
  "Фамилия, имя",
  "Họ và tên học sinh",
  "Nome e sobrenome",
])("%s is a whole name", (heading) => {
  const text = `x;${heading}\nOak;Ana Silva\nOak;Ben Cole`;
  expect(namesIn(text)).toEqual(["Ana Silva", "Ben Cole"]);
});

test.for(INTERFACE_LANGUAGES)(
  "a class's own CSV in %s can be its roster",
  { tags: "slow" },
  async (language) => {
    const entries = [...(await readCatalog(language)).values()];
    const worded = (wanted: string) =>
      entries.find(({ english }) => english === wanted)?.translation || wanted;
    const rows = [
      ["Pupil", "Class", "WPM", "Accuracy (%)"].map(worded),
      ["Silva, Ana", "Oak", 21.5, 96.25],
      ["Ben Cole", "Oak", undefined, undefined],
      [worded("Class median"), "Oak", 21.5, 96.25],
    ];
    expect(namesIn(writeCsv(rows, language))).toEqual([
      "Silva, Ana",
      "Ben Cole",
    ]);
  },
);
