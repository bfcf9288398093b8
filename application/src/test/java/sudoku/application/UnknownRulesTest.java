package sudoku.application;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.application.Examples.FOUR;
import static sudoku.application.Examples.INVALID;
import static sudoku.application.Examples.NO_WAY;
import static sudoku.application.Examples.ONE_WAY;
import static sudoku.application.Examples.SOLVED;
import static sudoku.application.Examples.TWO_WAYS;
import static sudoku.application.Examples.board;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.application.Attempt.Answered;
import sudoku.application.Attempt.Unanswered;
import sudoku.application.signs.RuleHints;
import sudoku.application.signs.Sign;
import sudoku.application.signs.UnknownRulesException;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Grade;
import sudoku.domain.Method;
import sudoku.domain.SearchLimit;
import sudoku.domain.Solutions.Count;

/** Nothing passes under the known rules alone while there is a sign of others. */
class UnknownRulesTest {
    private static final Sign LINE = new Sign("line", "a line");
    private static final RuleHints DRAWN = new RuleHints(List.of(LINE), false, null, null, false);
    private static final RuleHints TEXT = new RuleHints(List.of(), true, null, null, false);
    private static final RuleHints ALLOWED = new RuleHints(List.of(), false, null, null, true);

    /** The other solution of {@link Examples#TWO_WAYS}. */
    private static final Board OTHER = board("3214 1432 2143 4321");

    private final CheckSudoku checker = new SudokuChecker();
    private final GradeAnswers grader = GradeAnswers.through(checker);

    @Test
    void aSignLeavesEvenAFailingBoardWithoutAVerdict() {
        assertThatThrownBy(() -> check(INVALID, null, DRAWN))
                .isInstanceOf(UnknownRulesException.class)
                .hasMessageContainingAll("it has a line;", "--allow-unchecked")
                .hasMessageNotContaining("grade");
        assertThatThrownBy(() -> check(SOLVED, null, DRAWN.and(storing(SOLVED))))
                .hasMessageContaining("grade");
    }

    @Test
    void aMessageNamesTheFirstFiveSigns() {
        assertThatThrownBy(() ->
                        check(SOLVED, null, new RuleHints(Collections.nCopies(6, LINE), false, null, null, false)))
                .hasMessageContaining("it has " + "a line, ".repeat(4) + "a line and more;");
        assertThatThrownBy(() ->
                        check(SOLVED, null, new RuleHints(Collections.nCopies(5, LINE), false, null, null, false)))
                .hasMessageNotContaining("and more");
    }

    @Test
    void inAStreamItCostsItsOwnBoardAlone() {
        List<Report> reports = new ArrayList<>();
        BoardSource.Batch batch = () -> List.of(new Submission(7, SOLVED, null, DRAWN), Submission.of(SOLVED));

        Summary summary = checker.check(new ArrayDeque<>(List.of(batch))::poll, FOUR, reports::addAll);

        assertThat(summary).isEqualTo(new Summary(1, 1, 0, 0, 1));
        assertThat(reports.get(0)).isInstanceOf(Unreadable.class).returns(7L, Report::line);
    }

    @Test
    void theUserMayGoByTheKnownRulesAndGetsTheSignsListed() {
        assertThat(check(SOLVED, null, ALLOWED.and(DRAWN)))
                .returns(true, Checked::passed)
                .returns(List.of(LINE), Checked::unchecked);
        assertThat(check(TWO_WAYS, null, DRAWN.and(TEXT).and(ALLOWED)).unchecked())
                .containsExactly(LINE);
        assertThat(check(INVALID, TWO_WAYS, TEXT.and(ALLOWED)).unchecked())
                .map(Sign::name)
                .containsExactly("prose");
    }

    @Test
    void textIsASignOnlyIfTheKnownRulesDoNotFixOneSolution() {
        assertThat(check(SOLVED, ONE_WAY, TEXT).unchecked()).isEmpty();
        assertThat(check(ONE_WAY, null, TEXT).passed()).isTrue();
        assertThatThrownBy(() -> check(SOLVED, TWO_WAYS, TEXT.and(storing(SOLVED))))
                .hasMessageContainingAll("prose", "several solutions", "grade");
        assertThatThrownBy(() -> check(NO_WAY, null, TEXT))
                .hasMessageContainingAll("prose", "no solution")
                .hasMessageNotContaining("grade");
    }

    @Test
    void nothingVouchesForAFullBoardWithNoPuzzle() {
        assertThatThrownBy(() -> check(SOLVED, null, TEXT)).hasMessageContaining("no puzzle");
        assertThat(check(SOLVED, SOLVED, TEXT).passed()).isTrue();
    }

    @Test
    void aPlayersEntriesNeitherHideTheSignNorMakeOne() {
        assertThatThrownBy(() -> check(ONE_WAY, null, TEXT.and(withGivens(TWO_WAYS))))
                .hasMessageContaining("several solutions");
        assertThat(check(SOLVED, null, withGivens(ONE_WAY).and(TEXT)).passed()).isTrue();
    }

    @Test
    void underTextAloneABoardThatFailsKeepsItsReport() {
        assertThat(check(INVALID, TWO_WAYS, TEXT).verdict().conflicts()).isNotEmpty();
    }

    @Test
    void aSearchOfTheAnswerDoesNotVouchForItsPuzzle() {
        Criteria solvable = new Criteria(FOUR.rules(), Method.BITMASK, Requirement.SOLVABLE);

        assertThatThrownBy(() -> checker.check(new Submission(1, SOLVED, TWO_WAYS, TEXT), solvable))
                .isInstanceOf(UnknownRulesException.class);
        assertThatThrownBy(() -> checker.check(new Submission(1, TWO_WAYS, null, TEXT), solvable))
                .isInstanceOf(UnknownRulesException.class);
    }

    @Test
    void aLowLimitDoesNotHideTheSign() {
        Criteria hasty = new Criteria(FOUR.rules(), Method.BITMASK, Requirement.SOLVABLE).withLimit(SearchLimit.of(1));
        Board empty = board(".... .... .... ....");

        Checked report = checker.check(new Submission(1, empty, null, TEXT.and(ALLOWED)), hasty);

        assertThat(report.solutions().orElseThrow().count()).isEqualTo(Count.UNDECIDED);
        assertThat(report.unchecked()).hasSize(1);
    }

    @Test
    void whatOnePuzzleShowedIsNotTakenForAnotherOrUnderOtherRules() {
        assertThat(check(SOLVED, ONE_WAY, TEXT.and(ALLOWED)).unchecked()).isEmpty();
        assertThat(check(SOLVED, TWO_WAYS, TEXT.and(ALLOWED)).unchecked()).hasSize(1);
        Criteria corners = FOUR.withRules(FOUR.rules().with("pair", List.of(List.of(new Cell(1, 1), new Cell(4, 2)))));
        assertThat(checker.check(new Submission(1, SOLVED, TWO_WAYS, TEXT), corners)
                        .passed())
                .isTrue();
    }

    @Test
    void withASignTheStoredSolutionIsTheJudge() {
        RuleHints hints = TEXT.and(storing(SOLVED));

        assertThat(List.of(SOLVED, OTHER, ONE_WAY))
                .map(attempt -> grade(TWO_WAYS, attempt, hints))
                .allMatch(report ->
                        report.judgedByStoredSolution() && report.unchecked().size() == 1)
                .map(report -> report.marking().grade())
                .containsExactly(Grade.CORRECT, Grade.WRONG, Grade.UNFINISHED);
        assertThat(grade(TWO_WAYS, board("1"), hints))
                .returns(true, Graded::judgedByStoredSolution)
                .returns(Grade.NO_ANSWER, report -> report.marking().grade());
    }

    @Test
    void thenNoRuleIsAppliedSinceEvenTheBoxesMayBeOthers() {
        Board latin = board("1234 2341 3412 4123");

        Graded<Integer> report = grade(board("1... .... .... ...."), latin, DRAWN.and(storing(latin)));

        assertThat(report.passed()).isTrue();
        assertThat(report.checked().orElseThrow().verdict().conflicts()).isEmpty();
    }

    @Test
    void withNoSignTheStoredSolutionIsNotUsed() {
        assertThat(grade(TWO_WAYS, OTHER, storing(SOLVED)))
                .returns(true, Graded::passed)
                .returns(false, Graded::judgedByStoredSolution);
    }

    @Test
    void withoutAStoredSolutionThatFitsThereIsNoGrade() {
        for (Board attempt : List.of(SOLVED, board("1"))) {
            assertThat(grade(ONE_WAY, attempt, DRAWN).marking().error().orElseThrow())
                    .endsWith("--allow-unchecked to go by the known rules alone");
            for (Board unfit : List.of(OTHER, ONE_WAY, board("1"))) {
                assertThat(grade(ONE_WAY, attempt, DRAWN.and(storing(unfit)))
                                .marking()
                                .error()
                                .orElseThrow())
                        .endsWith("no full board that keeps the givens");
            }
        }
    }

    @Test
    void theUserMayGradeByTheKnownRulesInstead() {
        RuleHints hints = DRAWN.and(storing(SOLVED)).and(ALLOWED);

        assertThat(grade(TWO_WAYS, OTHER, hints))
                .returns(true, Graded::passed)
                .returns(false, Graded::judgedByStoredSolution)
                .returns(List.of(LINE), Graded::unchecked);
        assertThat(grader.grade(new Unanswered<>(1, TWO_WAYS, "empty", hints), FOUR))
                .returns(false, Graded::judgedByStoredSolution)
                .returns(List.of(LINE), Graded::unchecked);
    }

    private static RuleHints storing(Board solution) {
        return new RuleHints(List.of(), false, solution, null, false);
    }

    private static RuleHints withGivens(Board givens) {
        return new RuleHints(List.of(), false, null, givens, false);
    }

    private Checked check(Board board, Board puzzle, RuleHints hints) {
        return checker.check(new Submission(1, board, puzzle, hints), FOUR);
    }

    private Graded<Integer> grade(Board puzzle, Board attempt, RuleHints hints) {
        return grader.grade(new Answered<>(1, puzzle, attempt, hints), FOUR);
    }
}
