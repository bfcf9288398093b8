package example;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import sudoku.application.CheckSudoku;
import sudoku.application.Criteria;
import sudoku.application.Report;
import sudoku.application.ReportSink;
import sudoku.application.SudokuChecker;
import sudoku.application.Summary;
import sudoku.domain.Rules;

class RecipeAdapterTest {
    /** Game 1500 has a conflict, and game 102500 a value that is too large. */
    private record Row(long place) implements SavedGames.Game {
        @Override
        public int[][] cells() {
            int[][] cells = new int[9][9];
            cells[0][0] = place == 102_500 ? 10 : 1;
            cells[0][1] = place == 1500 ? 1 : 2;
            return cells;
        }
    }

    @Test
    void boardsComeFromACursorThatIsBoundToItsThreadAndReportsGoToANewSink() {
        Thread owner = Thread.currentThread();
        Iterator<Row> cursor = LongStream.rangeClosed(1, 120_000)
                .peek(place -> assertThat(Thread.currentThread()).isSameAs(owner))
                .mapToObj(Row::new)
                .iterator();
        CheckSudoku sudoku = new SudokuChecker();
        Criteria criteria = Criteria.of(Rules.classic(9));

        List<Report> failed = new ArrayList<>();
        ReportSink sink =
                reports -> reports.stream().filter(report -> !report.passed()).forEach(failed::add);
        Summary summary = Summary.EMPTY;
        while (cursor.hasNext()) {
            List<SavedGames.Game> page = new ArrayList<>();
            while (page.size() < 50_000 && cursor.hasNext()) {
                page.add(cursor.next());
            }
            summary = summary.plus(sudoku.check(new SavedGames(page, summary.boards() + 1), criteria, sink));
        }

        assertThat(failed).extracting(Report::line).containsExactly(1500L, 102_500L);
        assertThat(summary).isEqualTo(new Summary(119_998, 0, 119_998, 1, 1));
    }
}
