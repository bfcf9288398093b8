package sudoku.application;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.application.Examples.FOUR;
import static sudoku.application.Examples.INVALID;
import static sudoku.application.Examples.NO_WAY;
import static sudoku.application.Examples.ONE_WAY;
import static sudoku.application.Examples.SOLVED;
import static sudoku.application.Examples.TWO_WAYS;
import static sudoku.application.Examples.board;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.application.Attempt.Answered;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Marking;
import sudoku.domain.Method;
import sudoku.domain.SearchLimit;
import sudoku.domain.Solutions.Count;

/** When a report has a contradiction or what is redundant, and whose they are. The domain's tests hold their content. */
class SayingWhyTest {
    private static final Board EMPTY = board(".... .... .... ....");
    private static final Board MINIMAL = board(".... ...1 .1.2 3...");

    private final CheckSudoku checker = new SudokuChecker();

    @Test
    void aValidBoardWithNoSolutionGetsItsContradiction() {
        assertThat(search(NO_WAY, null, Requirement.SOLVABLE)
                        .contradiction()
                        .orElseThrow()
                        .cells())
                .isNotEmpty();
        assertThat(search(INVALID, null, Requirement.SOLVABLE).contradiction()).isEmpty();
        assertThat(search(ONE_WAY, null, Requirement.SOLVABLE).contradiction()).isEmpty();
    }

    @Test
    void aCallerThatOnlyCountsNeedNotPayForIt() {
        Criteria counting = new Criteria(FOUR.rules(), Method.BITMASK, Requirement.UNIQUE, SearchLimit.DEFAULT, false);

        assertThat(checker.check(Submission.of(NO_WAY), counting.withRules(FOUR.rules()))
                        .search()
                        .orElseThrow()
                        .contradiction())
                .isEmpty();
    }

    @Test
    void onlyAUniquePuzzleWithNothingToSpareIsMinimal() {
        assertThat(List.of(MINIMAL, ONE_WAY, TWO_WAYS, NO_WAY))
                .map(puzzle -> checker.check(Submission.of(puzzle), criteria(Requirement.MINIMAL))
                        .passed())
                .containsExactly(true, false, false, false);
        assertThat(search(TWO_WAYS, null, Requirement.MINIMAL).redundant()).isEmpty();
        assertThat(search(ONE_WAY, null, Requirement.UNIQUE).redundant()).isEmpty();
    }

    @Test
    void forABoardThatFitsItsPuzzleWhatIsRedundantIsThePuzzles() {
        SearchResult found = search(SOLVED, ONE_WAY, Requirement.MINIMAL);

        assertThat(found.board()).isEqualTo(ONE_WAY);
        assertThat(found.redundant().orElseThrow().cells()).hasSize(15).doesNotContain(new Cell(1, 1));
    }

    @ParameterizedTest
    @EnumSource(names = {"SOLVABLE", "UNIQUE", "MINIMAL"})
    void aSearchThatReachesTheLimitIsUndecidedAndFails(Requirement requirement) {
        Checked report =
                checker.check(Submission.of(EMPTY), criteria(requirement).withLimit(SearchLimit.of(1)));

        assertThat(report.solutions().orElseThrow().count()).isEqualTo(Count.UNDECIDED);
        assertThat(report.passed()).isFalse();
    }

    @Test
    void aGivenThatTheLimitLeavesInDoubtMakesAUniquePuzzleUndecided() {
        Submission puzzle = Submission.of(MINIMAL);
        SearchLimit justEnough = IntStream.range(1, 100)
                .mapToObj(SearchLimit::of)
                .filter(limit -> checker.check(
                                puzzle, criteria(Requirement.UNIQUE).withLimit(limit))
                        .passed())
                .findFirst()
                .orElseThrow();

        Checked report = checker.check(puzzle, criteria(Requirement.MINIMAL).withLimit(justEnough));

        assertThat(report.solutions().orElseThrow().count()).isEqualTo(Count.UNDECIDED);
    }

    @Test
    void gradingKeepsToTheLimitToo() {
        Graded<Integer> report =
                GradeAnswers.through(checker).grade(new Answered<>(1, EMPTY, EMPTY), FOUR.withLimit(SearchLimit.of(1)));

        assertThat(report.marking()).isEqualTo(Marking.UNDECIDED);
    }

    private SearchResult search(Board board, Board puzzle, Requirement requirement) {
        return checker.check(new Submission(1, board, puzzle), criteria(requirement))
                .search()
                .orElseThrow();
    }

    private static Criteria criteria(Requirement requirement) {
        return new Criteria(FOUR.rules(), Method.BITMASK, requirement);
    }
}
