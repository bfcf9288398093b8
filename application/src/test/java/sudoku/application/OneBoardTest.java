package sudoku.application;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static sudoku.application.Examples.FOUR;
import static sudoku.application.Examples.INVALID;
import static sudoku.application.Examples.NO_WAY;
import static sudoku.application.Examples.ONE_WAY;
import static sudoku.application.Examples.SOLVED;
import static sudoku.application.Examples.TWO_WAYS;
import static sudoku.application.Examples.board;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.ChangedGiven;
import sudoku.domain.Marking;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.Solutions;
import sudoku.domain.Status;

class OneBoardTest {
    private final CheckSudoku checker = new SudokuChecker();

    @ParameterizedTest
    @CsvSource({
        "VALID,    true, true,  true,  true,  false",
        "SOLVED,   true, false, false, false, false",
        "SOLVABLE, true, true,  true,  false, false",
        "UNIQUE,   true, true,  false, false, false"
    })
    void eachRequirementPassesItsOwnBoards(
            Requirement requirement, boolean solved, boolean oneWay, boolean twoWays, boolean noWay, boolean invalid) {
        assertThat(Stream.of(SOLVED, ONE_WAY, TWO_WAYS, NO_WAY, INVALID)
                        .map(board -> check(board, null, requiring(requirement)).passed()))
                .containsExactly(solved, oneWay, twoWays, noWay, invalid);
    }

    @Test
    void searchesOnlyWhenTheRequirementAsks() {
        assertThat(check(TWO_WAYS, null, requiring(Requirement.SOLVED)).solutions())
                .isEmpty();
        assertThat(check(TWO_WAYS, null, requiring(Requirement.UNIQUE))
                        .solutions()
                        .map(Solutions::count))
                .contains(Solutions.Count.MULTIPLE);
    }

    @Test
    void aBoardAloneMustBeValidAndAnAnswerSolved() {
        Checked alone = checker.check(Submission.of(ONE_WAY), FOUR);
        Checked answer = check(ONE_WAY, TWO_WAYS, FOUR);

        assertThat(alone)
                .returns(Requirement.VALID, Checked::requirement)
                .returns(true, Checked::passed)
                .returns(1L, Checked::line);
        assertThat(alone.changedGivens()).isEmpty();
        assertThat(answer).returns(Requirement.SOLVED, Checked::requirement).returns(false, Checked::passed);
        assertThat(answer.meetsRequirement()).isFalse();
        assertThat(answer.changedGivens()).contains(List.of());
    }

    @Test
    void anyRightCompletionPasses() {
        assertThat(check(SOLVED, TWO_WAYS, FOUR).passed()).isTrue();
        assertThat(check(board("3214 1432 2143 4321"), TWO_WAYS, FOUR).passed()).isTrue();
    }

    @Test
    void aRightGridForTheWrongPuzzleFailsUnderEveryRequirement() {
        for (Requirement requirement : Requirement.values()) {
            Checked report = check(SOLVED, board("2... .... .... ...."), requiring(requirement));

            assertThat(report.passed()).isFalse();
            assertThat(report.meetsRequirement()).isEqualTo(requirement != Requirement.MINIMAL);
            assertThat(report.verdict().status()).isEqualTo(Status.SOLVED);
            assertThat(report.changedGivens()).contains(List.of(new ChangedGiven(new Cell(1, 1), 2, 1)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "UNIQUE,   1234 3412 2143 4321, .2.4 .4.2 2143 4321, MULTIPLE",
        "UNIQUE,   12.4 .4.2 2143 4321, .2.4 .4.2 2143 4321, MULTIPLE",
        "UNIQUE,   1234 3412 2143 4321, .234 3412 2143 4321, UNIQUE",
        "UNIQUE,   1214 .4.2 2143 4321, .2.4 .4.2 2143 4321, NONE",
        "UNIQUE,   1234 3412 2143 4321, 2... .... .... ...., UNIQUE",
        "SOLVABLE, 1234 3412 2143 4321, .2.4 .4.2 2143 4321, UNIQUE"
    })
    void uniqueCountsThePuzzlesSolutionsForABoardThatFitsIt(
            Requirement requirement, String answer, String puzzle, Solutions.Count count) {
        assertThat(check(board(answer), board(puzzle), requiring(requirement))
                        .solutions()
                        .map(Solutions::count))
                .contains(count);
    }

    @Test
    void theAmbiguousCellsAreThePuzzles() {
        Criteria unique = requiring(Requirement.UNIQUE);

        assertThat(check(SOLVED, TWO_WAYS, unique))
                .returns(false, Checked::passed)
                .returns(check(TWO_WAYS, null, unique).solutions(), Checked::solutions);
        assertThat(check(TWO_WAYS, board(".... .... .... ...."), unique).solutions())
                .isEqualTo(check(board(".... .... .... ...."), null, unique).solutions());
    }

    @Test
    void reportsOnTheSameBoardAreEqual() {
        assertThat(check(ONE_WAY, TWO_WAYS, FOUR))
                .isEqualTo(check(ONE_WAY, TWO_WAYS, FOUR))
                .isNotEqualTo(check(SOLVED, TWO_WAYS, FOUR));
    }

    @Test
    void aMissingPartIsRefusedByName() {
        Checked checked = check(SOLVED, null, FOUR);
        Marking marking = Marking.ungraded("torn");
        List<Map.Entry<String, ThrowingCallable>> makings = List.of(
                entry("board", () -> new Submission(1, null, null)),
                entry("hints", () -> new Submission(1, SOLVED, null, null)),
                entry("error", () -> new Unreadable(1, null)),
                entry(
                        "verdict",
                        () -> new Checked(1, null, Requirement.VALID, Optional.empty(), Optional.empty(), List.of())),
                entry(
                        "requirement",
                        () -> new Checked(1, checked.verdict(), null, Optional.empty(), Optional.empty(), List.of())),
                entry(
                        "search",
                        () -> new Checked(1, checked.verdict(), Requirement.VALID, null, Optional.empty(), List.of())),
                entry("rules", () -> new Criteria(null, Method.BITMASK, null)),
                entry("method", () -> new Criteria(FOUR.rules(), null, null)),
                entry("board", () -> new Attempt.Answered<>(1, SOLVED, null)),
                entry("puzzle", () -> new Attempt.Unanswered<>(1, null, "empty")),
                entry("label", () -> new Attempt.Unread<>(null, "torn")),
                entry("checked", () -> new Graded<>(1, marking, null, List.of(), false)),
                entry("checker", () -> GradeAnswers.through(null)));

        makings.forEach(making ->
                assertThatNullPointerException().isThrownBy(making.getValue()).withMessageContaining(making.getKey()));
    }

    @Test
    void criteriaThatCannotWorkAreRefusedWhenMade() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Criteria(Rules.classic(16), Method.PRIMES, null));
    }

    private static Criteria requiring(Requirement requirement) {
        return new Criteria(FOUR.rules(), FOUR.method(), requirement);
    }

    private Checked check(Board board, Board puzzle, Criteria criteria) {
        return checker.check(new Submission(7, board, puzzle), criteria);
    }
}
