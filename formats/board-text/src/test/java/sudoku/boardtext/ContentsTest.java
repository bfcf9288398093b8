package sudoku.boardtext;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Attempts.SOLUTION;
import static sudoku.boardtext.Attempts.attempts;
import static sudoku.boardtext.Attempts.findings;
import static sudoku.boardtext.Attempts.options;
import static sudoku.boardtext.Attempts.shown;
import static sudoku.boardtext.Reading.A;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.domain.Board;

/** In grading, each puzzle has its own size, and its attempt is read at that size. */
class ContentsTest {
    private static final String SMALL = Attempts.PUZZLE.replace('.', '0');

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzle':'PUZZLE','reply':'ANSWER'}\n",
                "{'prompt':'Solve PUZZLE now','reply':'I get ANSWER here'}\n",
                "PUZZLE,ANSWER\n"
            })
    void theSizeMayChangeFromRecordToRecordEitherWay(String pattern) {
        String small = pattern.replace("PUZZLE", SMALL).replace("ANSWER", SOLUTION);
        String large = pattern.replace("PUZZLE", Reading.PUZZLE).replace("ANSWER", A);

        assertThat(attempts(small.repeat(70) + large + small)).endsWith(SOLUTION, A, SOLUTION);
        assertThat(attempts(large.repeat(70) + small + large)).endsWith(A, SOLUTION, A);
    }

    @Test
    void aBoardOfTheUsualSizeIsNoAnswerToAPuzzleOfAnother() {
        String usual = "{'puzzle':'%s','reply':'%s'}\n".formatted(Reading.PUZZLE, A);

        assertThat(attempts(usual.repeat(3) + "{'puzzle':'<P>','reply':'" + A + "'}"))
                .last()
                .asString()
                .startsWith("none: ");
    }

    @ParameterizedTest
    @CsvSource({"123456789ABCDEFG,G", "ABCDEFGHIJKLMNOP,P", "0123456789ABCDEF,F", "123456789ABC,C"})
    void aLargeBoardAmongSmallOnesHasItsOwnAlphabet(String symbols, String highest) {
        String board = IntStream.range(0, symbols.length())
                .mapToObj(row -> symbols.substring(row) + symbols.substring(0, row))
                .collect(joining());
        String large = "{'puzzle':'%s','reply':'%s'}".formatted(board.replace(highest, "."), board);

        Finding last = findings("{'puzzle':'<P>','reply':'<S>'}\n".repeat(70) + large, options())
                .get(70);

        assertThat(shown(last.puzzle())).startsWith("123456789AB");
        assertThat(shown(last)).startsWith("123456789ABC").hasSameSizeAs(board);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'reply':'BOARD'}\n", "BOARD\n", "ROWS\n", "{'reply':ROWS}\n"})
    void puzzlesThatComeApartHaveTheirSizesAndSoDoTheirAttempts(String pattern) {
        String text = written(pattern, A) + written(pattern, SOLUTION) + written(pattern, A);

        List<Finding> puzzles = findings(text, new TextOptions(TextOptions.Purpose.PUZZLES));
        List<Finding> attempts = findings(text, options().puzzlesApart(9));

        assertThat(puzzles).map(puzzle -> shown(puzzle.board())).containsExactly(A, SOLUTION, A);
        assertThat(shown(attempts.get(0).board().forPuzzle(Board.of(new int[9][9]))))
                .isEqualTo(A);
        assertThat(shown(attempts.get(1).board().forPuzzle(Board.of(new int[4][4]))))
                .isEqualTo(SOLUTION);
        assertThat(shown(attempts.get(2).board().forPuzzle(Board.of(new int[4][4]))))
                .startsWith("none: ");
    }

    @Test
    void anOptionSetsTheSizeOfAll() {
        List<Finding> found =
                findings("{'puzzle':'<P>','reply':'<S>'}", options().size(9, "--box"));

        assertThat(found.get(0).puzzle()).isInstanceOf(Content.NoBoard.class);
    }

    private static String written(String pattern, String board) {
        String rows = Reading.grid(board, ",").lines().collect(joining("],[", "[[", "]]"));
        return pattern.replace("BOARD", board).replace("ROWS", rows);
    }
}
