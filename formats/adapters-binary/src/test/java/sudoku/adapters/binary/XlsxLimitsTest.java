package sudoku.adapters.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.binary.Xlsx.between;
import static sudoku.adapters.binary.Xlsx.number;
import static sudoku.adapters.binary.Xlsx.repeated;
import static sudoku.adapters.binary.Xlsx.row;
import static sudoku.adapters.binary.Xlsx.string;
import static sudoku.adapters.binary.Xlsx.text;
import static sudoku.adapters.binary.XlsxRefusalsTest.assertRefused;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import sudoku.adapters.binary.Xlsx.Content;
import sudoku.adapters.format.InputFormat.Parts;
import sudoku.adapters.format.InputFormat.Text;

/** The module's tests run in a 64 MB heap. */
class XlsxLimitsTest {
    private static final String FIRST_STRING = "<c t='s'><v>0</v></c>";
    private static final String KILOBYTE = "1".repeat(1024);

    @Test
    void aLoneCellInTheLastCornerGivesShortLines() throws IOException {
        assertThat(csvBytes(Xlsx.of(row(1048576, number("XFD1048576", 1))))).isEqualTo(1048576 * 26 + 1);
    }

    @Test
    void sharedTextPastItsLimitIsRefused() throws IOException {
        assertRefused(Xlsx.of().strings(strings(33_000, KILOBYTE)).bytes(), "more than 32 MiB of memory");
    }

    @Test
    void theHostIsAskedOnceForAllTheSharedText() throws IOException {
        byte[] workbook = Xlsx.of(row(1, "<c t='s'><v>189999</v></c>"))
                .strings(strings(190_000, "1".repeat(81)))
                .bytes();
        List<Long> asked = new ArrayList<>();

        assertThat(Reading.entries(BinaryFormat.XLSX, workbook, new Reading.Asked("", asked::add)))
                .containsExactly("1: " + "1".repeat(81));
        assertThat(asked).filteredOn(bytes -> bytes > 1 << 20).singleElement().matches(bytes -> bytes > 190_000 * 81);
    }

    @Test
    void aHostThatCannotSpareTheMemoryGetsItsOwnException() throws IOException {
        byte[] workbook = Xlsx.of().strings(strings(2_000, KILOBYTE)).bytes();
        RuntimeException busy = new IllegalStateException("busy");
        Reading.Asked host = new Reading.Asked("", bytes -> {
            if (bytes > 1 << 20) {
                throw busy;
            }
        });

        assertThatThrownBy(() -> Reading.entries(BinaryFormat.XLSX, workbook, host))
                .isSameAs(busy);
    }

    @Test
    void theNamesThatTheParserKeepsHaveALimit() throws IOException {
        assertRefused(sheet(repeated(2_000, i -> "<a" + i + "/>")), "more than 2,000 kinds of tag");
        // A tag that never ends shows that the parser is stopped inside it.
        assertRefused(sheet(between("<row ", repeated(20_000, i -> "a='' "), "")), "more than 2,000 kinds of tag");
        assertThat(csvBytes(Xlsx.of(row(1, string("A1", "=".repeat(30_000)))))).isEqualTo(30_001);
    }

    @Test
    void aSheetWhoseCsvWouldPassTheLimitIsRefused() throws IOException {
        Xlsx repeating = new Xlsx()
                .sheet("One", repeated(300, i -> row(i + 1, FIRST_STRING)))
                .strings(strings(1, KILOBYTE.repeat(900)));
        Xlsx sparse = Xlsx.of(row(1, "<c><v>1</v></c>".repeat(300)), row(1048576, number("A1048576", 1)));

        assertRefused(repeating.bytes(), "sheet 'One': the workbook inflates to more than 256 MiB");
        assertRefused(sparse.bytes(), "sheet 'One': the workbook inflates to more than 256 MiB");
    }

    @Test
    void theSheetsShareThatLimit() throws IOException {
        Content half = text(row(1, "<c><v>1</v></c>".repeat(150)) + row(1048576, number("A1048576", 1)));
        byte[] workbook = new Xlsx().sheet("One", half).sheet("Two", half).bytes();

        try (Parts parts = BinaryFormat.XLSX.open(new ByteArrayInputStream(workbook), OptionalInt.empty())) {
            assertThat(parts.next()).isNotNull();
            assertThatThrownBy(parts::next).hasMessageStartingWith("sheet 'Two': the workbook inflates to more");
        }
    }

    @Test
    void whatIsParsedInOneGoHasALimit() throws IOException {
        Content large = repeated(1100, i -> KILOBYTE);
        String cause = "a row or a text that is longer than 1 MiB";

        assertRefused(sheet(between("<row a='", large, "'/>")), cause);
        assertRefused(
                sheet(between("<row>", repeated(1100, i -> "<c t='str'><v>" + KILOBYTE + "</v></c>"), "</row>")),
                cause);
        assertRefused(Xlsx.of().strings(between("<si><t>", large, "</t></si>")).bytes(), cause);
        assertRefused(
                Xlsx.of(row(1, FIRST_STRING.repeat(1100)))
                        .strings(strings(1, KILOBYTE))
                        .bytes(),
                cause);
    }

    @Test
    void deepNestingIsRefused() throws IOException {
        assertRefused(sheet(text("<a>".repeat(63))), "nested more than 64 levels deep");
    }

    @Test
    void aLongListOfPartsIsRefused() throws IOException {
        Xlsx workbook = Xlsx.of();
        for (int i = 0; i < 1100; i++) {
            workbook.part(KILOBYTE + i, text(""));
        }

        assertRefused(workbook.bytes(), "a list of parts that is longer than 1 MiB");
    }

    @Test
    void aNumberHasALimitThatTextHasNot() throws IOException {
        assertRefused(Xlsx.of(row(1, number("A1", KILOBYTE))).bytes(), "a number has more than 1000 digits");
        assertThat(csvBytes(Xlsx.of(row(1, string("A1", KILOBYTE))))).isEqualTo(1025);
    }

    private static Content strings(int count, String text) {
        String item = "<si><t>" + text + "</t></si>";
        return repeated(count, i -> item);
    }

    private static byte[] sheet(Content rows) throws IOException {
        return new Xlsx().sheet("One", rows).bytes();
    }

    private static long csvBytes(Xlsx workbook) throws IOException {
        try (Parts parts = BinaryFormat.XLSX.open(new ByteArrayInputStream(workbook.bytes()), OptionalInt.empty())) {
            return ((Text) parts.next()).text().transferTo(OutputStream.nullOutputStream());
        }
    }
}
