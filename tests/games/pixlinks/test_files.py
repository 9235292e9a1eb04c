from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from pastel_widgets import Puzzle

GROUPS = {
    "Fruit": ["apple", "pear", "fig", "plum"],
    "Café": ["crème brûlée", "thé", "éclair", "it’s hot"],
    "Not numbers": ["007", "1.50", "TRUE", "NA"],
}
ROWS = [[name, *tiles] for name, tiles in GROUPS.items()]
CSV = "".join(",".join(row) + "\n" for row in ROWS)
TEXT = "".join(f"{name}: {', '.join(tiles)}\n" for name, tiles in GROUPS.items())


@pytest.fixture
def read(tmp_path):
    def read(content, suffix=".csv"):
        path = tmp_path / f"puzzle{suffix}"
        if isinstance(content, Workbook):
            content.save(path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Puzzle.read(path).groups

    return read


def workbook(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        (CSV, ".csv"),
        (CSV.replace(",", ";"), ".CSV"),
        (CSV.replace(",", "\t"), ".tsv"),
        (TEXT, ".txt"),
    ],
    ids=["commas", "semicolons", "tabs", "text"],
)
def test_encodings_line_ends_and_separators(read, text, suffix, line_end, encoding):
    assert read(text.replace("\n", line_end).encode(encoding), suffix) == GROUPS


@pytest.mark.parametrize(
    ("line", "encoding"),
    [
        ("Фрукты,яблоко,груша,слива,вишня", "cp1251"),
        ("Zwierzęta,żółw,łoś,słoń,wąż", "cp1250"),
        ("Spanish,niño,mañana,señor,piñata", "cp1252"),
        ("Accents,où,à,là,déjà", "utf-8"),
    ],
)
def test_other_languages(read, line, encoding):
    name, *tiles = line.split(",")
    assert read(f"Fruit,apple,pear,fig,plum\n{line}".encode(encoding))[name] == tiles


@pytest.mark.parametrize(
    "text",
    [
        "Our words,,,,\n\n" + CSV,
        "Week 3\nClass,3B\nGroup,Tile 1,Tile 2,Tile 3,Tile 4\n" + CSV,
        "Category,Words\n" + CSV,
        "Kategorie,Wort 1,Wort 2,Wort 3,Wort 4\n" + CSV,
        "name,a,b,c,d\n" + CSV,
        ",Word 1,Word 2,Word 3,Word 4\n" + CSV,
        "sep=;\n" + CSV.replace(",", ";"),
        "Group,Word 1,Word 2,Word 3,Word 4,Notes\n" + CSV.replace("\n", ",easy\n"),
        "Word,Word,Word,Word,Group\n" + "".join(",".join([*r[1:], r[0]]) + "\n" for r in ROWS),
        CSV.replace("\n", ",,,\n,,,\n\n"),
        CSV.replace(",", " , "),
        "".join(f",,{line}\n" for line in CSV.splitlines()),
        "Week 3: Food\n\n" + TEXT.replace("\n", ",\n\n"),
        "".join(f"- {line}\n" for line in TEXT.splitlines()),
        "".join(f'"{line}"\n' for line in TEXT.splitlines()),
        TEXT.replace(",", ";"),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace(": ", "：").replace(", ", "、"),
    ],
    ids=range(18),
)
def test_untidy_sheets_read_like_clean_ones(read, text):
    assert read(text) == read(text, ".txt") == Puzzle.parse(text).groups == GROUPS


@pytest.mark.parametrize(
    "first",
    [
        "Group,herd,flock,pack,swarm",
        "Years,Year 1,Year 2,Year 3,Year 4",
        "Numbers,1,2,3,4",
        "Letters,A,B,C,D",
    ],
)
def test_a_first_group_is_not_mistaken_for_a_header(read, first):
    assert len(read(f"{first}\n{CSV}")) == 4


def test_tiles_can_hold_separators(read):
    assert read(CSV + 'Odd,"a, b",c;d,"6"" nail",1:30')["Odd"] == ["a, b", "c;d", '6" nail', "1:30"]
    assert read(CSV.replace(",", ";") + "Odd;1,5;2,5;3,5;4,5")["Odd"] == [
        "1,5",
        "2,5",
        "3,5",
        "4,5",
    ]
    groups = read(TEXT + 'Ratio 1:2: "a, b", 1,250,000, 6" nail, 1:30', ".txt")
    assert groups["Ratio 1:2"] == ["a, b", "1,250,000", '6" nail', "1:30"]


@pytest.mark.parametrize("count", [2, 4, 5, 7])
@pytest.mark.parametrize(
    "names", ["Red Big Old Wet Hot Shy Odd", "cats dogs hens pigs bees ants owls"]
)
def test_groups_in_columns_are_named_as_the_cause(read, count, names):
    rows = [names.split()[:count], *([f"w{row}{n}" for n in range(count)] for row in range(4))]
    for content, suffix in [("\n".join(map(",".join, rows)), ".csv"), (workbook(rows), ".xlsx")]:
        with pytest.raises(ValueError, match=r"Row 1: .* columns"):
            read(content, suffix)


@pytest.mark.parametrize(
    "names", ["Planets Fruit Verbs Tools Pets", "planets fruit verbs tools pets"]
)
def test_a_first_row_of_proper_nouns_is_not_mistaken_for_columns(read, names):
    first, *others = names.split()
    lines = [
        f"{first},Mars,Venus,Earth,Saturn",
        *(f"{n},{n}a,{n}b,{n}c,{n}d".replace(f",{n}", f",x{n}") for n in others),
    ]
    assert len(read("\n".join(lines))) == 5


def test_faults_give_the_row_as_the_teacher_sees_it(read):
    with pytest.raises(ValueError, match='Row 6: "Pets" has only 2'):
        read(f"Title\n\n{CSV}Pets,cat,dog\n")
    with pytest.raises(ValueError, match='Row 6: "Pets" has only 2'):
        read(workbook([["Title"], [], *ROWS, ["Pets", "cat", "dog"]]), ".xlsx")


def test_a_workbook_reads_as_it_shows(read):
    book = workbook([*ROWS, ["Typed", 7, 2.5, False, "=1+1", 0.5, 42, 1.5, 1200]])
    for cell, style in {"F4": "0%", "G4": "000", "H4": "0.000", "I4": "#,##0"}.items():
        book.active[cell].number_format = style
    book.create_sheet("Read me", 0).append(["The words are on the next sheet."])
    typed = ["7", "2.5", "FALSE", "=1+1", "50%", "042", "1.500", "1,200"]
    assert read(book, ".xlsx") == GROUPS | {"Typed": typed}


def test_lines_typed_into_one_column_of_a_workbook(read):
    assert read(workbook([line] for line in TEXT.splitlines()), ".xlsx") == GROUPS


def test_a_fraction_that_became_a_date_is_not_guessed_at(read):
    with pytest.raises(ValueError, match=r"Row 4: .* B4 into a date"):
        read(workbook([*ROWS, ["Halves", date(2027, 1, 2), "a", "b", "c"]]), ".xlsx")


@pytest.mark.parametrize(
    ("content", "suffix", "message"),
    [
        (b"", ".csv", "at least 2 groups"),
        (b"a" * (5 * 2**20 + 1), ".csv", "larger than 5 MB"),
        (CSV + 'Odd,"' + "a" * 200_000, ".csv", "Row 4.*quotation mark"),
        (b"PK\x03\x04 torn", ".xlsx", "cannot be opened as a workbook"),
        (b"\xd0\xcf\x11\xe0", ".xls", "Save it as .xlsx"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), ".csv", "not text"),
    ],
    ids=range(6),
)
def test_files_that_are_not_puzzles(read, content, suffix, message):
    with pytest.raises(ValueError, match=message):
        read(content, suffix)


def test_a_workbook_is_measured_unpacked(tmp_path):
    workbook(ROWS).save(path := tmp_path / "puzzle.xlsx")
    with ZipFile(path, "a", ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(6 * 2**20))
    with pytest.raises(ValueError, match=r"Unpacked.*5 MB"):
        Puzzle.read(path)


def test_a_missing_file(tmp_path):
    with pytest.raises(ValueError, match=r"nothing\.csv cannot be opened"):
        Puzzle.read(tmp_path / "nothing.csv")


def test_a_first_line_with_no_colon_is_not_mistaken_for_a_title(read):
    with pytest.raises(ValueError, match=r"Row 1: .* colon"):
        read("Pets cat, dog, fish, newt\n" + TEXT, ".txt")


def test_typed_lines_that_have_been_through_a_spreadsheet(read):
    lines = "Odd: 1, 3, 5, 7\nEven: 2, 4, 6, 8"
    assert read(f"Week one,,,\n,,,\n{lines}", ".txt") == read(lines, ".txt")
    quoted = '"Set 1: odd","1","3","5","7"\n"Set 2: even","2","4","6","8"'
    assert list(read(quoted, ".txt")) == ["Set 1: odd", "Set 2: even"]
    with pytest.raises(ValueError, match='Row 1: "Odd: 1" has only 3 tiles'):
        read('"Odd: 1"," 3"," 5"," 7"\n"Even: 2"," 4"," 6"," 8"', ".txt")
