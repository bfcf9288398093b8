package sudoku.boardtext.internal.dialect;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.INVALID;
import static sudoku.boardtext.Reading.grid;

import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.boardtext.Reading;

/** A long input is read in pieces. Rows that are no boards alone are judged the same wherever a piece ends. */
class CutRunsTest {
    private static final String GRID = grid(A, "") + "\n";
    private static final String LOG_LINE = "2031-05-06 07:08:09.123456 job 4711 has the row %s so far\n";

    /** A board in each mechanism, and a line that it may skip. */
    static List<Arguments> boardsAndNotes() {
        return List.of(
                arguments(A + "\n", LOG_LINE),
                arguments("7," + A + "\n", LOG_LINE),
                arguments(GRID, LOG_LINE),
                arguments("{\"board\":\"" + A + "\"}\n", "// the row %s\n"));
    }

    @ParameterizedTest
    @MethodSource("boardsAndNotes")
    void aGridInNotesIsNoticedWhereverAPipePauses(String board, String note) {
        for (Reading reading : withEveryPause(board, rows(9, note) + board.repeat(3))) {
            assertThat(reading.errors()).singleElement().asString().contains(" a board");
        }
    }

    @ParameterizedTest
    @MethodSource("boardsAndNotes")
    void aBoardEndsARunWhereverAPipePauses(String board, String note) {
        String halfAGrid = rows(5, note);

        for (Reading reading : withEveryPause(board, (halfAGrid + board).repeat(3))) {
            assertThat(reading.boards()).containsOnly(A);
        }
    }

    @Test
    void aBoardWithALineForEachCellIsNoticedWhereverAPipePauses() {
        String page = "2243431221343421".replaceAll("\\d", "<td class=\"given\">$0</td>\n");

        for (Reading reading : withEveryPause(A + "\n", page)) {
            assertThat(reading.errors()).singleElement().asString().contains(" a board");
        }
    }

    @Test
    void aGridInNotesIsNoticedFarFromAnyOtherGrid() {
        // The most lines that a piece of grids has, less the 64 that are kept for the next one.
        String notes = "no news\n".repeat(36_000 - 64 - 14);

        assertThat(Reading.passes(GRID.repeat(3) + notes + rows(9, LOG_LINE) + notes))
                .isFalse();
    }

    @Test
    void aBoardWithAKeyForEachRowIsNoticedInAnObjectTooLongToHold() {
        int boardsBefore = 13_000;
        StringBuilder head = new StringBuilder("{\n");
        for (int id = 0; id < boardsBefore; id++) {
            head.append("\"b%d\":\"%s\",\n".formatted(id, A));
        }
        List<String> pieces = new ArrayList<>(List.of(head.toString()));
        for (String row : grid(INVALID, "").lines().toList()) {
            pieces.add("\"row %d\":\"%s\",\n".formatted(pieces.size(), row));
        }
        pieces.add("\"last\":\"" + A + "\"}");

        assertThat(readPieces(pieces).errors())
                .singleElement()
                .asString()
                .startsWith(1 + boardsBefore + 9 + ": each row or cell of a board has a field of its own");
    }

    private static String rows(int count, String note) {
        return grid(INVALID, "").lines().limit(count).map(note::formatted).collect(joining());
    }

    /** After enough boards to decide the layout: with a pause at each line end in turn, and then at every one. */
    private static List<Reading> withEveryPause(String board, String text) {
        String head = board.repeat(64 * 1024 / board.length() + 1);
        Stream.Builder<List<String>> inputs = Stream.builder();
        for (int end = text.indexOf('\n') + 1; end > 0; end = text.indexOf('\n', end) + 1) {
            inputs.add(List.of(head + text.substring(0, end), text.substring(end)));
        }
        inputs.add(List.of((head + text).split("(?<=\n)")));
        return inputs.build().map(CutRunsTest::readPieces).toList();
    }

    private static Reading readPieces(List<String> pieces) {
        return Reading.of(new SequenceInputStream(
                Collections.enumeration(pieces.stream().map(Reading::stream).toList())));
    }
}
