package sudoku.adapters.binary;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelledGridsTest {
    private static final String WHOLE =
            "2..4.8..6.7.1.9.3...1...7..8..9.3..4..6...9..4..7.6..8..3...5...4.6.1.8.9..5.7..1";
    private static final String LAST_ROW_EMPTY = WHOLE.substring(0, 72) + ".".repeat(9);
    private static final String FIRST_COLUMN_EMPTY = WHOLE.replaceAll(".(.{8})", ".$1");

    private final Drawing sheet = new Drawing();

    @ParameterizedTest
    @CsvSource({"123456789, ABCDEFGHI", "ABCDEFGHI, 123456789", "012345678, 012345678", "123456789, 123456789"})
    void labelsOnTwoSidesPlaceAGridBelowRowOneWhateverEdgeIsEmpty(String columns, String rows) throws IOException {
        sheet.across("A1", "Monday");
        sheet.across("C3", columns.split("")).down("B4", rows.split("")).grid("C4", LAST_ROW_EMPTY);
        sheet.across("C14", columns.split("")).down("B15", rows.split("")).grid("C15", FIRST_COLUMN_EMPTY);

        assertThat(sheet.entries()).containsExactly("4: " + LAST_ROW_EMPTY, "15: " + FIRST_COLUMN_EMPTY);
    }

    @Test
    void aHeaderAlonePlacesAGridOnlyIfItsLastRowHasAValue() throws IOException {
        String[] header = "c1 c2 c3 c4 c5 c6 c7 c8 c9".split(" ");

        assertThat(sheet.across("C3", header).grid("C4", FIRST_COLUMN_EMPTY).entries())
                .containsExactly("4: " + FIRST_COLUMN_EMPTY);
        assertThat(new Drawing().across("C3", header).grid("C4", LAST_ROW_EMPTY).entries())
                .singleElement()
                .asString()
                .contains("rows; a 9x9 board has 9");
    }

    @Test
    void tenRowsAreNoGridEvenIfTheFirstCountsFromOne() throws IOException {
        sheet.across("C3", "123456789".split("")).grid("C4", WHOLE);

        assertThat(sheet.entries()).singleElement().asString().contains("rows; a 9x9 board has 9");
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "1, 2", "0, 3", "1, 3"})
    void aLargeGridUnderAHeaderIsOneBoard(int first, int row) throws IOException {
        sheet.across("A1", counting(first)).ruled("A" + row, 16, 16).across("A" + row, "16", "12");

        assertThat(sheet.entries()).singleElement().asString().startsWith(row + ": ");
    }

    @Test
    void thePlaceOfAGridIsNoEmptyBoardInTheRestOfTheSheet() throws IOException {
        sheet.bordered("A1", WHOLE).down("A10", WHOLE.split("(?<=\\G.{9})"));

        assertThat(sheet.entries()).containsExactly("1: " + WHOLE, "10: " + WHOLE);
    }

    @Test
    void aGridsLabelsMakeNoEmptyBoardWhenTheRestOfTheSheetIsRead() throws IOException {
        sheet.across("B1", counting(0)).down("A2", counting(0));
        sheet.ruled("B2", 16, 16).across("B2", "16", "12").across("A20", WHOLE);

        assertThat(sheet.entries()).hasSize(2).endsWith("20: " + WHOLE);
    }

    private static String[] counting(int first) {
        return IntStream.range(first, first + 16).mapToObj(Integer::toString).toArray(String[]::new);
    }
}
