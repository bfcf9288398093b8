package sudoku.adapters.binary;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.format.InputFormat.Parts;

class SheetGridsTest {
    private static final String WHOLE = "2..4.8..6" + ".7.1.9.3." + "..1...7.." + "8..9.3..4" + "..6...9.."
            + "4..7.6..8" + "..3...5.." + ".4.6.1.8." + "9..5.7..1";
    private static final String NO_ROW = ".".repeat(9);
    private static final String FIRST_ROW_EMPTY = NO_ROW + WHOLE.substring(9);
    private static final String LAST_ROW_EMPTY = WHOLE.substring(0, 72) + NO_ROW;
    private static final String FIRST_COLUMN_EMPTY = WHOLE.replaceAll(".(.{8})", ".$1");
    private static final String LAST_COLUMN_EMPTY = WHOLE.replaceAll("(.{8}).", "$1.");
    private static final List<String> WITH_AN_EMPTY_EDGE =
            List.of(FIRST_ROW_EMPTY, LAST_ROW_EMPTY, FIRST_COLUMN_EMPTY, LAST_COLUMN_EMPTY);
    private static final String SMALL = "2..1.13..24.4..3";
    private static final String[] ONE_TO_NINE = "123456789".split("");
    private static final String[] COUNTS = "443434344".split("");
    private static final String UNPLACED =
            " make no whole grid whose place is certain; give each grid borders around its own cells";

    private final Drawing sheet = new Drawing();

    @ParameterizedTest
    @CsvSource({"A1, 1", "B2, 2", "C1, 1", "A4, 4", "K30, 30"})
    void bordersPlaceAGridWhicheverEdgeIsEmpty(String corner, int line) throws IOException {
        for (String board : WITH_AN_EMPTY_EDGE) {
            assertThat(new Drawing().bordered(corner, board).entries()).containsExactly(line + ": " + board);
        }
    }

    @Test
    void borderedGridsComeInReadingOrderWhateverTheirSize() throws IOException {
        sheet.bordered("B13", WHOLE).bordered("L2", SMALL).bordered("B2", LAST_ROW_EMPTY);

        assertThat(sheet.entries()).containsExactly("2: " + LAST_ROW_EMPTY, "2: " + SMALL, "13: " + WHOLE);
    }

    @Test
    void borderedGridsMayTouch() throws IOException {
        sheet.bordered("B2", LAST_COLUMN_EMPTY).bordered("K2", FIRST_ROW_EMPTY);

        assertThat(sheet.entries()).containsExactly("2: " + LAST_COLUMN_EMPTY, "2: " + FIRST_ROW_EMPTY);
    }

    @Test
    void notesAndCountsBesideABorderedGridAreNoBoards() throws IOException {
        sheet.bordered("B2", LAST_ROW_EMPTY).across("B11", COUNTS).down("K2", COUNTS);
        sheet.across("B1", "Round", "3").across("M4", "2031-05-06 18:30:00");

        assertThat(sheet.entries()).containsExactly("2: " + LAST_ROW_EMPTY);
    }

    @Test
    void scatteredNumbersAndMeasurementsBesideABorderedGridAreNoBoards() throws IOException {
        sheet.bordered("B2", WHOLE).across("N2", "7", "", "", "2").across("O4", "9", "", "", "", "5");
        sheet.across("N7", "61.7283945061728");

        assertThat(sheet.entries()).containsExactly("2: " + WHOLE);
    }

    @Test
    void aNearlyEmptyGridIsNotPartedAtItsGaps() throws IOException {
        sheet.across("A1", "5", "", "", "7").across("B3", "6").across("I8", "9");

        assertThat(sheet.entries())
                .containsExactly("1: 5..7....." + NO_ROW + ".6......." + NO_ROW.repeat(4) + "........9" + NO_ROW);
    }

    @Test
    void titlesIndexesAndNotesInsideTheBordersAreCutOff() throws IOException {
        sheet.grid("B3", LAST_ROW_EMPTY).ruled("A1", 11, 10);
        sheet.across("A1", "Monday").across("B2", ONE_TO_NINE).down("A3", ONE_TO_NINE);
        sheet.across("K5", "tricky").ruled("K5", 1, 3);

        assertThat(sheet.entries()).containsExactly("3: " + LAST_ROW_EMPTY);
    }

    @Test
    void borderedTitlesMayJoinTheGridsOfAStack() throws IOException {
        sheet.ruled("B1", 20, 9).across("B1", "Monday").across("B11", "Tuesday");
        sheet.grid("B2", LAST_ROW_EMPTY).grid("B12", FIRST_ROW_EMPTY);

        assertThat(sheet.entries()).containsExactly("2: " + LAST_ROW_EMPTY, "12: " + FIRST_ROW_EMPTY);
    }

    @Test
    void onRuledGroundHeavyLinesPlaceAGridAndThinOnesDoNot() throws IOException {
        sheet.ruled("A1", 16, 16).grid("C3", LAST_ROW_EMPTY);
        assertThat(sheet.entries()).containsExactly("3: the cells in C3:K10" + UNPLACED);

        assertThat(sheet.heavy("C3", 9).entries()).containsExactly("3: " + LAST_ROW_EMPTY);
    }

    @Test
    void aBorderedGridWithNothingInItIsAnEmptyBoard() throws IOException {
        assertThat(sheet.ruled("C3", 4, 4).entries()).containsExactly("3: " + ".".repeat(16));
    }

    @Test
    void bordersAroundEightRowsMakeNoGridEvenAtA1() throws IOException {
        assertThat(sheet.grid("A1", LAST_ROW_EMPTY).ruled("A1", 8, 9).entries())
                .containsExactly("1: the cells in A1:I8" + UNPLACED);
    }

    @Test
    void withoutBordersAGridWithValuesOnEveryEdgeIsReadAnywhere() throws IOException {
        sheet.grid("C4", WHOLE)
                .grid("N4", SMALL)
                .grid("D14", WHOLE)
                .across("C3", "Monday")
                .across("A6", "tricky");

        assertThat(sheet.entries()).containsExactly("4: " + WHOLE, "4: " + SMALL, "14: " + WHOLE);
    }

    @Test
    void withoutBordersAGridWithAnEmptyEdgeIsReadOnlyAtA1() throws IOException {
        for (String board : WITH_AN_EMPTY_EDGE) {
            assertThat(new Drawing().grid("A1", board).entries()).containsExactly("1: " + board);
            assertThat(new Drawing().grid("B2", board).entries())
                    .singleElement()
                    .asString()
                    .endsWith(UNPLACED);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 10, 11})
    void evenSpacingPlacesTheGridsInsideAStack(int pitch) throws IOException {
        sheet.grid("A1", WHOLE).grid("A" + (1 + pitch), FIRST_ROW_EMPTY).grid("A" + (1 + 2 * pitch), WHOLE);

        assertThat(sheet.entries())
                .containsExactly("1: " + WHOLE, (1 + pitch) + ": " + FIRST_ROW_EMPTY, (1 + 2 * pitch) + ": " + WHOLE);
    }

    @Test
    void aStrayNumberDoesNotPlaceAGrid() throws IOException {
        assertThat(sheet.grid("B2", FIRST_COLUMN_EMPTY).across("K12", "3").entries())
                .containsExactly("2: the cells in C2:K12" + UNPLACED);
    }

    @Test
    void aNumberOrAnIndexDoesNotStandInForAnEmptyEdge() throws IOException {
        assertThat(sheet.grid("B3", LAST_ROW_EMPTY).across("B2", "7").entries())
                .containsExactly("2: the cells in B2:J10" + UNPLACED);
        assertThat(new Drawing()
                        .grid("B3", LAST_ROW_EMPTY)
                        .across("B2", ONE_TO_NINE)
                        .entries())
                .containsExactly("2: the cells in B2:J10" + UNPLACED);
        assertThat(new Drawing()
                        .grid("B3", LAST_COLUMN_EMPTY)
                        .down("A3", ONE_TO_NINE)
                        .entries())
                .containsExactly("3: the cells in A3:I11" + UNPLACED);
        assertThat(new Drawing()
                        .grid("B3", FIRST_COLUMN_EMPTY)
                        .across("K4", "3")
                        .entries())
                .containsExactly("3: the cells in C3:K11" + UNPLACED);
    }

    @Test
    void aLoneValueOnAnEdgeIsTheGridsOwnIfMovingItMendsNothing() throws IOException {
        String valid = "2........" + WHOLE.substring(9);
        String invalid = valid.substring(0, 80) + "9";

        assertThat(sheet.grid("B2", valid).grid("B20", invalid).entries())
                .containsExactly("2: " + valid, "20: " + invalid);
    }

    @Test
    void aBoardInARowIsNotLostAmongTheCountsOfAGrid() throws IOException {
        sheet.bordered("B2", WHOLE)
                .down("K2", COUNTS)
                .across("A11", WHOLE.replace('.', '0').split(""));

        assertThat(sheet.entries()).startsWith("2: " + WHOLE).hasSizeGreaterThan(1);
    }

    @Test
    void aFewValuesInEightRowsAndColumnsFitAtA1AndManyAreAnEightByEightGrid() throws IOException {
        assertThat(sheet.across("B2", "8").across("I9", "5").entries())
                .containsExactly("1: " + NO_ROW + ".8......." + NO_ROW.repeat(6) + "........5");
        assertThat(sheet.filled("B2", 8, "8").entries())
                .containsExactly("2: the cells in B2:I9 make a grid of 8x8, which needs --box");
    }

    @Test
    void sumsWithNoStoredValuesMayTouchAGridWithoutBorders() throws IOException {
        String[] sums = "=".repeat(9).split("");

        assertThat(sheet.grid("B2", WHOLE).across("B11", sums).down("K2", sums).entries())
                .containsExactly("2: " + WHOLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=", "1", "6", "21"})
    void totalsOfRowsColumnsAndBoxesAreNoBoardsEvenWithBorders(String total) throws IOException {
        String[] totals = Collections.nCopies(9, total).toArray(String[]::new);
        sheet.bordered("B2", LAST_ROW_EMPTY)
                .across("B11", totals)
                .down("K2", totals)
                .filled("N2", 3, total);
        assertThat(sheet.entries()).containsExactly("2: " + LAST_ROW_EMPTY);

        sheet.ruled("B11", 1, 9).ruled("K2", 9, 1).ruled("N2", 3, 3);
        assertThat(sheet.entries()).containsExactly("2: " + LAST_ROW_EMPTY);
    }

    @Test
    void largeSumsAreCutOffWhenOneFrameHoldsThemAndTheGrid() throws IOException {
        String[] sums = Collections.nCopies(10, "21").toArray(String[]::new);
        sheet.grid("B2", LAST_ROW_EMPTY).across("B11", sums).down("K2", sums).ruled("B2", 10, 10);

        assertThat(sheet.entries()).containsExactly("2: " + LAST_ROW_EMPTY);
    }

    @Test
    void aSmallTableBesideABorderedGridIsNoBoard() throws IOException {
        sheet.bordered("B2", WHOLE)
                .across("M2", "Mon", "Tue", "Wed", "Thu", "Fri")
                .ruled("M2", 5, 5);
        for (String first : List.of("M3", "M4", "M5", "M6")) {
            sheet.across(first, "7", "9", "8", "7", "6");
        }

        assertThat(sheet.entries()).containsExactly("2: " + WHOLE);
    }

    @Test
    void anOutlineAroundNotesIsNoGrid() throws IOException {
        sheet.bordered("B2", WHOLE).across("M2", "Level", "3").across("M3", "Setter");

        assertThat(sheet.outlined("M2", 4).entries()).containsExactly("2: " + WHOLE);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 27})
    void pencilMarksInPatchesOfNineCellsAreNotNineGrids(int ruled) throws IOException {
        for (int row = 0; row < 27; row++) {
            String marks = List.of("123", "456", "789").get(row % 3);
            sheet.across("A" + (row + 1), marks.repeat(9).split(""));
        }

        assertThat(sheet.ruled("A1", ruled, 27).entries())
                .containsExactly(
                        "1: the cells in A1:AA27 are pencil marks, which are not read; give each value one cell");
    }

    @Test
    void aSquareTableWithABoardInEachRowIsNoGrid() throws IOException {
        for (int row = 1; row <= 4; row++) {
            sheet.across("A" + row, SMALL, "2", "1", "2");
        }

        assertThat(sheet.ruled("A1", 4, 4).entries())
                .containsExactly("1: " + SMALL, "2: " + SMALL, "3: " + SMALL, "4: " + SMALL);
    }

    @Test
    void aFewLargeNumbersMakeNoLargeGridAtA1() throws IOException {
        assertThat(sheet.across("B2", "24").across("E4", "18").entries())
                .containsExactly("2: the cells in B2:E4" + UNPLACED);
    }

    @Test
    void tenRowsAreNoGrid() throws IOException {
        assertThat(sheet.grid("A1", WHOLE).across("A10", COUNTS).entries())
                .containsExactly("1: the cells in A1:I10" + UNPLACED);
    }

    @Test
    void anIndexFromZeroIsNoColumnOfTheGrid() throws IOException {
        sheet.down("A1", "012345678".split("")).grid("B1", LAST_COLUMN_EMPTY).across("J9", "");

        assertThat(sheet.entries()).containsExactly("1: " + LAST_COLUMN_EMPTY);
    }

    @Test
    void aRowWithALabelBesideItStaysInItsGrid() throws IOException {
        assertThat(sheet.grid("A1", WHOLE).across("J1", "first row").entries()).containsExactly("1: " + WHOLE);
    }

    @Test
    void aLabelledRowAfterAGridIsNotSkipped() throws IOException {
        sheet.grid("A1", WHOLE).across("A11", "552917346".split("")).across("J11", "next");

        assertThat(sheet.entries()).hasSize(2).first().isEqualTo("1: " + WHOLE);
        assertThat(sheet.entries().get(1)).startsWith("11: ").doesNotMatch("11: [.0-9]+");
    }

    @Test
    void aOneLineBoardBesideAGridIsReadAfterIt() throws IOException {
        assertThat(sheet.across("A1", LAST_ROW_EMPTY).bordered("A3", WHOLE).entries())
                .containsExactly("3: " + WHOLE, "1: " + LAST_ROW_EMPTY);
    }

    @Test
    void aBorderedTableWithABoardInEachRowIsNoGrid() throws IOException {
        for (int row = 1; row <= 4; row++) {
            sheet.across("A" + row, SMALL.split(""));
        }

        assertThat(sheet.ruled("A1", 4, 16).entries())
                .containsExactly("1: " + SMALL, "2: " + SMALL, "3: " + SMALL, "4: " + SMALL);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void mergedCellsAreRefusedAndMakeNoLargerBoard(boolean bordered) throws IOException {
        for (String corner : List.of("A1", "G7", "M13", "Y25")) {
            sheet.across(corner, "5").merged(corner + ":AA27");
        }

        assertThat(sheet.ruled("A1", bordered ? 25 : 0, 25).entries())
                .containsExactly("1: the cells in A1:Y25 are merged; unmerge them, and give each value one cell");
    }

    @ParameterizedTest
    @CsvSource({"4, B2:E5", "9, B2:J10", "16, B2:Q17"})
    void aGridOfFormulasWithNoValuesIsUnreadable(int size, String cells) throws IOException {
        assertThat(sheet.filled("B2", size, "=").entries())
                .singleElement()
                .asString()
                .startsWith("2: the cells in " + cells + " have formulas with no stored values");
    }

    @Test
    void aWrongCellIsNamedAndTheNextGridIsStillRead() throws IOException {
        sheet.bordered("B2", SMALL)
                .across("D3", "7")
                .bordered("G2", SMALL)
                .across("H2", "3 4")
                .bordered("L2", SMALL);

        assertThat(sheet.entries())
                .containsExactly(
                        "2: row 2, column 3: '7' in D3 is neither a blank nor a value from 1 to 4",
                        "2: row 1, column 2: cell H2 is neither a blank nor a value from 1 to 4;"
                                + " words and pencil marks are not read",
                        "2: " + SMALL);
    }

    @Test
    void symbolsNameTheValuesOfAGrid() throws IOException {
        byte[] workbook = sheet.bordered("B2", "1..0.02..13.3..2").bytes();

        assertThat(Reading.entries(BinaryFormat.XLSX, workbook, new Reading.Asked("0123")))
                .containsExactly("2: " + SMALL);
    }

    @Test
    void aGridInLettersTellsItsAlphabetAndItsSheet() throws IOException {
        byte[] workbook =
                sheet.bordered("B2", "0123456789ABCDEF" + ".".repeat(240)).bytes();

        try (Parts parts = BinaryFormat.XLSX.open(new ByteArrayInputStream(workbook), OptionalInt.empty())) {
            assertThat(parts.next()).isNotNull();
            assertThat(String.join("", parts.symbols())).isEqualTo("0123456789ABCDEF");
            assertThat(parts.sheet()).contains("One");
        }
    }
}
