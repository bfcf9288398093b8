package example;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import sudoku.application.Criteria;
import sudoku.application.Report;
import sudoku.application.ReportSink;
import sudoku.application.SudokuChecker;
import sudoku.application.Summary;
import sudoku.domain.Rules;

class RecipeAdapterTest {
    /** Game 1500 has a conflict, and game 2500 a value that is too large. */
    private record Row(long place) implements SavedGames.Game {
        @Override
        public int[][] cells() {
            int[][] cells = new int[9][9];
            cells[0][0] = place == 2500 ? 10 : 1;
            cells[0][1] = place == 1500 ? 1 : 2;
            return cells;
        }
    }

    @Test
    void boardsComeFromANewSourceAndReportsGoToANewSink() {
        Iterator<Row> cursor =
                LongStream.rangeClosed(1, 3000).mapToObj(Row::new).iterator();

        List<Report> failed = new ArrayList<>();
        ReportSink sink =
                reports -> reports.stream().filter(report -> !report.passed()).forEach(failed::add);
        Summary summary = new SudokuChecker().check(new SavedGames(cursor), Criteria.of(Rules.classic(9)), sink);

        assertThat(failed).extracting(Report::line).containsExactly(1500L, 2500L);
        assertThat(summary).isEqualTo(new Summary(2998, 0, 2998, 1, 1));
    }
}
