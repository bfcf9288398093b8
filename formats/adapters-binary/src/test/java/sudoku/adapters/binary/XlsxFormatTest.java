package sudoku.adapters.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.binary.Xlsx.number;
import static sudoku.adapters.binary.Xlsx.repeated;
import static sudoku.adapters.binary.Xlsx.row;
import static sudoku.adapters.binary.Xlsx.string;
import static sudoku.adapters.binary.Xlsx.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.InputFormat.Parts;

class XlsxFormatTest extends InputFormatContract {
    @Override
    InputFormat format() {
        return BinaryFormat.XLSX;
    }

    @Override
    byte[] file(List<String> boards) throws IOException {
        return new Xlsx()
                .sheet("One", repeated(boards.size(), i -> row(i + 1, "<c t='s'><v>" + i + "</v></c>")))
                .strings(repeated(boards.size(), i -> "<si><t>" + boards.get(i) + "</t></si>"))
                .bytes();
    }

    @Test
    void everySheetComesInOrderUnderItsNameEvenIfHiddenOrEmpty() throws IOException {
        String rows = "<worksheet><sheetData>" + row(1, number("A1", 2)) + "</sheetData></worksheet>";
        Xlsx workbook = Xlsx.of(row(1, number("A1", 1)))
                .sheetPart("März &amp; Mai", "state='veryHidden'", text(rows))
                .sheetPart("Chart", "", text("<chartsheet/>"));

        assertThat(Reading.sheets(workbook.bytes()))
                .containsExactly("sheet 'One'", "1\n", "sheet 'März & Mai'", "2\n", "sheet 'Chart'", "");
    }

    @Test
    void oneSheetIsReadByItsNameInAnyLetterCase() throws IOException {
        assertThat(Reading.entries(format(), twoSheets(), onlySheet("week 2"))).containsExactly("1: " + OPEN);
    }

    @Test
    void anUnknownSheetIsRefusedWithTheNamesThatThereAre() throws IOException {
        assertThat(Reading.entries(format(), twoSheets(), onlySheet("Three")))
                .containsExactly("error: --sheet names 'Three', but the workbook has only 'One', 'Week 2'");
    }

    @ParameterizedTest
    @CsvSource({"'', true", "One, false"})
    void itTellsWhetherSeveralSheetsAreRead(String sheet, boolean several) throws IOException {
        try (Parts parts = format().open(new ByteArrayInputStream(twoSheets()), onlySheet(sheet))) {
            assertThat(parts.hasSeveralSheets()).isEqualTo(several);
        }
    }

    @Test
    void anEscapeInASheetsNameIsDecoded() throws IOException {
        assertThat(Reading.sheets(twoSheets())).contains("sheet 'Week 2'");
    }

    @Test
    void aMacroModuleIsNoSheet() throws IOException {
        Xlsx workbook = new Xlsx().module().sheet("One", text(row(1, string("A1", SOLVED))));

        assertThat(Reading.entries(format(), workbook.bytes())).containsExactly("1: " + SOLVED);
    }

    @Test
    void aStoredZeroIsNoValueInAWorkbookThatAsksToBeCalculated() throws IOException {
        String cells = row(1, "<c><f>A2</f><v>0</v></c><c><f>B2</f><v>7</v></c><c><v>0</v></c>");

        assertThat(csv(cells)).isEqualTo("0,7,0\n");
        assertThat(Reading.sheets(Xlsx.of(cells).calculatedOnLoading().bytes())).endsWith("=A2,7,0\n");
    }

    @ParameterizedTest
    @CsvSource({"2.3333333333333335, 1", "0.3333333333333333, 2", "1.25, 4", "1.2345678, 9"})
    void aColumnOfFractionsHasNoBoard(String fraction, int rows) throws IOException {
        Xlsx workbook = new Xlsx().sheet("One", repeated(rows, i -> row(i + 1, number("A" + (i + 1), fraction))));

        assertThat(Reading.entries(format(), workbook.bytes())).isEmpty();
    }

    @Test
    void aFractionBesideASmallBoardIsNoSecondBoard() throws IOException {
        Xlsx workbook = Xlsx.of(row(1, string("A1", SOLVED), number("B1", 7 / 3.0)));

        assertThat(Reading.entries(format(), workbook.bytes())).containsExactly("1: " + SOLVED);
    }

    @Test
    void rowsKeepTheirNumbersAndArePaddedToOneWidth() throws IOException {
        assertThat(csv(row(3, number("B3", 51)), row(5, number("A5", 52), number("D5", 53)), row(6, number("C6", 54))))
                .isEqualTo(",,,\n,,,\n,51,,\n,,,\n52,,,53\n,,54,\n");
    }

    @Test
    void rowsAndCellsNeedNotStateTheirPlace() throws IOException {
        assertThat(csv("<row><c><v>51</v></c><c/><c><v>52</v></c></row><row/><row><c><v>53</v></c></row>"))
                .isEqualTo("51,,52\n,,\n53,,\n");
    }

    @Test
    void formattingFarFromEveryValueAddsOnlyAMargin() throws IOException {
        assertThat(csv(row(1, number("A1", 1)), row(1048576, "<c r='XFD1048576' s='1'/>")))
                .isEqualTo("1" + (",".repeat(25) + "\n").repeat(26));
    }

    @Test
    void aLongRunOfEmptyColumnsIsCut() throws IOException {
        assertThat(csv(row(1, number("A1", 1), number("AA1", 2), number("XFD1", 3))))
                .isEqualTo("1" + ",".repeat(26) + "2" + ",".repeat(26) + "3\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <c><v>5.0</v></c>                                      | 5
            <c><v>2.5</v></c>                                      | 2.5
            <c><v>4.9999999999999991</v></c>                       | 5
            <c><v>-2.3333333333333335</v></c>                      | -2.333333333
            <c><v>123456789012.25</v></c>                          | 123456789012
            <c><v>-1</v></c>                                       | -1
            <c><v>5.3467891E8</v></c>                              | 534678910
            <c><v>999999999999999</v></c>                          | 999999999999999
            <c><v>1234341221434320</v></c>                         | 1.23434E+15
            <c><v>5.3467891267219504E+80</v></c>                   | 5.34679E+80
            <c><v>1E-300</v></c>                                   | 1.00000E-300
            <c><v>1E+999999999</v></c>                             | INFINITY
            <c><v>five</v></c>                                     | five
            <c t='b'><v>1</v></c>                                  | TRUE
            <c t='e'><f>1/0</f><v>#DIV/0!</v></c>                  | #DIV/0!
            <c><f>2+3</f><v>5</v></c>                              | 5
            <c t='str'><f>"0"&amp;"07"</f><v>007</v></c>           | 007
            <c t='str'><f>IF(B1=0,"",B1)</f><v></v></c>            | ``
            <c><f>B1+1</f><v/></c>                                 | =B1+1
            <c><f>B1+1</f></c>                                     | =B1+1
            <c t='inlineStr'><is><t>a, "b"</t></is></c>            | "a, ""b\"""
            <c t='inlineStr'><is><t>_x005F_x0041_ é</t></is></c>   | _x0041_ é
            """)
    void aCellIsWrittenByItsStoredValue(String cell, String field) throws IOException {
        assertThat(csv(row(1, cell, string("B1", SOLVED)))).isEqualTo(field + "," + SOLVED + "\n");
    }

    @Test
    void noLineBreakInACellEndsTheLine() throws IOException {
        assertThat(csv(row(1, string("A1", "a\nb&#13;&#10;c_x000D_\nd&#13;e"))))
                .isEqualTo("\"a\u2028b\u2028c\u2028d\u2028e\"\n");
    }

    @Test
    void aBoardThatWasTypedAsANumberIsNamedAsRounded() throws IOException {
        Xlsx workbook =
                Xlsx.of(row(1, string("A1", "123456789".repeat(9))), row(2, number("A2", "5.3467891267219504E+80")));

        assertThat(Reading.entries(format(), workbook.bytes()))
                .last()
                .asString()
                .startsWith("2: ")
                .contains("spreadsheet");
    }

    @Test
    void theRowsAndSheetsBeforeBrokenXmlAreStillRead() throws IOException {
        byte[] workbook = Xlsx.of(row(1, string("A1", SOLVED)))
                .sheet("Two", text(row(1, string("A1", OPEN)) + "<row><c></row>"))
                .bytes();

        assertThat(Reading.sheets(workbook))
                .startsWith("sheet 'One'", SOLVED + "\n", "sheet 'Two'", OPEN + "\n")
                .last()
                .asString()
                .startsWith("error: the workbook cannot be read (");
    }

    private static byte[] twoSheets() throws IOException {
        return Xlsx.of(row(1, string("A1", SOLVED)))
                .sheet("Week_x0020_2", text(row(1, string("A1", OPEN))))
                .bytes();
    }

    private static Reading.Asked onlySheet(String name) {
        return new Reading.Asked("", bytes -> {}, name, false);
    }

    private static String csv(String... rows) throws IOException {
        List<String> sheets = Reading.sheets(Xlsx.of(rows).bytes());
        assertThat(sheets).hasSize(2);
        return sheets.get(1);
    }
}
