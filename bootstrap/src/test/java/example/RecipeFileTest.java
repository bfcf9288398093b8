package example;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.adapters.format.read.BoardReader;
import sudoku.application.Report;
import sudoku.application.SudokuChecker;
import sudoku.application.Summary;
import sudoku.domain.Board;

class RecipeFileTest {
    @Test
    void everyBoardOfAFileIsChecked() throws IOException {
        Path file = Path.of("../examples/answers.csv");

        List<Report> reports = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            BoardReader boards = BoardReader.open(in);
            Summary summary = new SudokuChecker().check(boards, boards.criteria(), reports::addAll);
            assertThat(boards.requireAny(summary).boards()).isEqualTo(3);
        }

        assertThat(reports).extracting(Report::passed).containsExactly(true, false, false);
    }

    @Test
    void aBoardIsReadBackFromItsOwnLine() {
        Board board = Board.parse("1..1.....2....3.");
        assertThat(Board.parse(board.toString())).isEqualTo(board);
    }
}
