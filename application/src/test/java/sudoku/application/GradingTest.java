package sudoku.application;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.application.Examples.FOUR;
import static sudoku.application.Examples.NO_WAY;
import static sudoku.application.Examples.ONE_WAY;
import static sudoku.application.Examples.SOLVED;
import static sudoku.application.Examples.TWO_WAYS;
import static sudoku.application.Examples.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import sudoku.application.Attempt.Answered;
import sudoku.application.Attempt.Unanswered;
import sudoku.application.Attempt.Unread;
import sudoku.domain.Cell;
import sudoku.domain.Grade;
import sudoku.domain.Marking;
import sudoku.domain.Rules;

class GradingTest extends StreamFixture {
    private static final List<Attempt<Integer>> ONE_OF_EACH = List.of(
            new Answered<>(1, TWO_WAYS, SOLVED),
            new Answered<>(2, TWO_WAYS, board("2234 3412 2143 4321")),
            new Answered<>(3, TWO_WAYS, ONE_WAY),
            new Unanswered<>(4, TWO_WAYS, "cut off"),
            new Unread<>(5, "torn"));

    private final GradeAnswers grader = GradeAnswers.through(new SudokuChecker());
    private final List<Graded<Integer>> graded = new ArrayList<>();

    @Test
    void eachKindOfAttemptGetsItsGradeAndKeepsItsLabel() {
        ONE_OF_EACH.forEach(attempt -> graded.add(grader.grade(attempt, FOUR)));

        assertThat(graded).extracting(Graded::label).containsExactly(1, 2, 3, 4, 5);
        assertThat(graded).extracting(report -> report.marking().grade()).containsExactly(Grade.values());
        assertThat(graded).extracting(Graded::passed).containsExactly(true, false, false, false, false);
        assertThat(graded)
                .extracting(report -> report.checked().isPresent())
                .containsExactly(true, true, true, false, false);
        assertThat(graded)
                .extracting(report -> report.marking().error().orElse(""))
                .containsExactly("", "", "", "cut off", "torn");
        assertThat(graded.get(1).marking().wrongCells()).contains(List.of(new Cell(1, 1)));
        assertThat(graded.get(1).checked().orElseThrow().changedGivens()).contains(List.of());
    }

    @Test
    void theRequirementIsIgnored() {
        Criteria unique = new Criteria(FOUR.rules(), FOUR.method(), Requirement.UNIQUE);

        assertThat(grader.grade(ONE_OF_EACH.get(0), unique).checked().orElseThrow())
                .returns(true, Checked::passed)
                .returns(Optional.empty(), Checked::solutions);
    }

    @Test
    void sizesThatDoNotFitAreResults() {
        Marking misfit = Marking.ungraded("a 1x1 board does not fit the 4x4 rules");

        assertThat(marking(grader, new Answered<>(1, TWO_WAYS, board("1"))))
                .returns(Grade.NO_ANSWER, Marking::grade)
                .returns(Optional.of("a 1x1 board does not fit the 4x4 puzzle"), Marking::error);
        assertThat(marking(grader, new Answered<>(1, board("."), board("1")))).isEqualTo(misfit);
        assertThat(marking(grader, new Answered<>(1, board("."), SOLVED))).isEqualTo(misfit);
        assertThat(marking(grader, new Unanswered<>(1, board("."), "empty"))).isEqualTo(misfit);
    }

    @Test
    void aPuzzleWithNoSolutionIsUngradedWithOrWithoutAnAnswer() {
        assertThat(List.of(new Answered<>(1, NO_WAY, SOLVED), new Unanswered<>(1, NO_WAY, "empty")))
                .allSatisfy(attempt ->
                        assertThat(marking(grader, attempt)).isEqualTo(Marking.ungraded("the puzzle has no solution")));
    }

    @Test
    void aRuleThatADecoratorAddsHoldsForTheSearchesToo() {
        // Of the puzzle's two solutions, this rule forbids the one that starts with 1.
        Rules stricter = FOUR.rules().with("pair", List.of(List.of(new Cell(1, 1), new Cell(3, 2))));
        GradeAnswers decorated = GradeAnswers.through(new WithRules(stricter));

        assertThat(marking(decorated, new Answered<>(1, TWO_WAYS, SOLVED)).grade())
                .isEqualTo(Grade.WRONG);
        assertThat(marking(decorated, new Answered<>(1, TWO_WAYS, board(".234 .4.2 2143 4321")))
                        .wrongCells())
                .contains(List.of(new Cell(1, 3)));
        assertThat(marking(decorated, new Unanswered<>(1, ONE_WAY, "empty")).grade())
                .isEqualTo(Grade.UNGRADED);
    }

    @Test
    void theTotalsCountEveryGradeAndAddUp() {
        Source<AttemptCase<Integer>> source = () -> {
            int count = taken.incrementAndGet();
            return count > 5
                    ? null
                    : () -> ONE_OF_EACH.stream()
                            .limit(count)
                            .map(each -> new AttemptCase<>(each, FOUR))
                            .toList();
        };

        GradeSummary summary = grader.gradeAll(Parts.of(source), graded::addAll);

        assertThat(summary).isEqualTo(new GradeSummary(5, 4, 3, 2, 1, 56, 41)).returns(15L, GradeSummary::answers);
        assertThat(summary.plus(new GradeSummary(10, 20, 30, 40, 50, 60, 70)))
                .isEqualTo(new GradeSummary(15, 24, 33, 42, 51, 116, 111));
    }

    private static Marking marking(GradeAnswers grader, Attempt<Integer> attempt) {
        return grader.grade(attempt, FOUR).marking();
    }

    /** A host's decorator, which holds every board to its own rules. */
    private record WithRules(Rules rules) implements CheckSudoku {
        @Override
        public Checked check(Submission submission, Criteria criteria) {
            return new SudokuChecker()
                    .check(submission, new Criteria(rules, criteria.method(), criteria.requirement()));
        }
    }
}
