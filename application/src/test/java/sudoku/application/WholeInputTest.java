package sudoku.application;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.domain.Board;
import sudoku.domain.Grade;
import sudoku.domain.Rules;

/** Inputs of several parts, whose entries bring their own criteria. */
class WholeInputTest {
    private static final Board FOUR = Board.parse("1234341221434321");
    private static final Board SIX = Board.parse("1" + ".".repeat(35));
    private static final Criteria FOR_FOUR = Criteria.of(Rules.classic(4));
    private static final Criteria FOR_SIX = Criteria.of(Rules.classic(6));
    private static final Criteria DIAGONALS = Criteria.of(Rules.classic(4).withDiagonals());

    private final List<LabelledReport<Integer>> reports = new ArrayList<>();
    private final AtomicInteger calls = new AtomicInteger();
    private final CheckSudoku decorator = (submission, criteria) -> {
        calls.incrementAndGet();
        return new SudokuChecker().check(submission, criteria);
    };

    @Test
    void eachEntryIsHeldToItsOwnCriteriaThroughTheHostsDecorator() {
        Summary summary = decorator.checkAll(
                parts(batchesOfOne(List.of(
                        new BoardCase<>(0, Submission.of(FOUR), FOR_FOUR),
                        new BoardCase<>(1, Submission.of(FOUR), DIAGONALS),
                        new BoardCase<>(2, Submission.of(SIX), FOR_SIX),
                        new BoardCase<>(3, Submission.of(SIX), FOR_FOUR),
                        new BoardCase<>(4, new Unreadable(9, "cut short"), FOR_FOUR)))),
                reports::addAll);

        assertThat(reports).map(each -> each.report().passed()).containsExactly(true, false, true, false, false);
        assertThat(summary).isEqualTo(new Summary(2, 1, 1, 1, 2));
        assertThat(calls).hasValue(4);
    }

    @Test
    void aStreamGoesThroughTheHostsDecoratorToo() {
        BoardSource.Batch batch = () -> List.of(Submission.of(FOUR), new Unreadable(2, "cut short"));

        Summary summary = decorator.check(new ArrayDeque<>(List.of(batch, batch))::poll, FOR_FOUR, ignored -> {});

        assertThat(summary).isEqualTo(new Summary(2, 2, 0, 0, 2));
        assertThat(calls).hasValue(2);
    }

    @Test
    void reportsKeepTheirOrderOnManyThreads() {
        List<BoardCase<Integer>> cases = IntStream.range(0, 500)
                .mapToObj(label -> new BoardCase<>(label, Submission.of(FOUR), label % 2 == 0 ? FOR_FOUR : DIAGONALS))
                .toList();

        Summary summary = new SudokuChecker().checkAll(parts(batchesOfOne(cases)), reports::addAll);

        assertThat(reports).map(LabelledReport::label).isSorted().hasSize(500);
        assertThat(summary.passed()).isEqualTo(250);
    }

    @Test
    void attemptsOfMixedSizesAreGradedThroughTheHostsDecorator() {
        List<Graded<Integer>> grades = new ArrayList<>();
        var four = new AttemptCase<>(new Attempt.Answered<>(0, Board.parse("1" + ".".repeat(15)), FOUR), FOR_FOUR);
        var six = new AttemptCase<>(new Attempt.Answered<>(1, SIX, SIX), FOR_SIX);

        GradeSummary summary = GradeAnswers.through(decorator)
                .gradeAll(parts(batchesOfOne(List.of(four, six)), batchesOfOne(List.of(four))), grades::addAll);

        assertThat(grades)
                .map(report -> report.marking().grade())
                .containsExactly(Grade.CORRECT, Grade.UNFINISHED, Grade.CORRECT);
        assertThat(summary.correct()).isEqualTo(2);
        assertThat(calls).hasValue(3);
    }

    @Test
    void anInputWithNoBoardIsRefusedByBothPorts() {
        assertThatThrownBy(() ->
                        decorator.checkAll(parts(batchesOfOne(List.<BoardCase<Integer>>of())), reports::addAll))
                .isInstanceOf(RefusedException.class)
                .hasMessage("no board found");
        assertThatThrownBy(() -> GradeAnswers.through(decorator).gradeAll(() -> null, grades -> {}))
                .isInstanceOf(RefusedException.class)
                .hasMessage("no board found");
    }

    private static <C> Source<C> batchesOfOne(List<C> cases) {
        Deque<Source.Batch<C>> batches = new ArrayDeque<>();
        cases.forEach(each -> batches.add(() -> List.of(each)));
        return batches::poll;
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static <C> Parts<C> parts(Source<C>... parts) {
        return new ArrayDeque<>(List.of(parts))::poll;
    }
}
