package sudoku.application;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TotalsTest {
    private static final Graded<String> UNGRADED = Graded.ungraded("", "cut short");

    private final GroupTotals<String> groups = new GroupTotals<>(String::length);

    @ParameterizedTest
    @CsvSource({"2, 0, 0, PASSED", "1, 1, 0, FAILED", "0, 1, 0, FAILED", "1, 1, 1, TROUBLED", "0, 0, 0, TROUBLED"})
    void onlyJudgingSomethingAndPassingAllIsSuccess(long passed, long failed, long unjudged, Outcome outcome) {
        assertThat(new Summary(passed, passed, 0, failed, unjudged).outcome()).isEqualTo(outcome);
        assertThat(new GradeSummary(passed, 0, 0, failed, unjudged, 0, 0).outcome())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"PASSED, PASSED", "PASSED, FAILED", "FAILED, TROUBLED", "PASSED, TROUBLED"})
    void theWorseOutcomeWins(Outcome better, Outcome worse) {
        assertThat(List.of(better.and(worse), worse.and(better))).containsOnly(worse);
    }

    @Test
    void groupsAreCountedInOrderOfAppearance() {
        Stream.of("hard", "easy", "hard").forEach(level -> groups.add(level, UNGRADED));

        assertThat(groups.totals().keySet()).containsExactly("hard", "easy");
        assertThat(groups.totals().values()).map(GradeSummary::ungraded).containsExactly(2L, 1L);
    }

    @Test
    void aThousandGroupsAreTheMost() {
        IntStream.range(0, 1000).forEach(id -> groups.add("id" + id, UNGRADED));
        assertThat(groups.overflow()).isEmpty();

        Stream.of("one more", "id1").forEach(name -> groups.add(name, UNGRADED));
        assertThat(groups.overflow()).hasValue("the field has more than 1000 values");
        assertThat(groups.totals()).isEmpty();
    }

    @Test
    void longNamesAreBoundedTooAndEachCountsOnce() {
        Stream.of("a", "b", "a").forEach(letter -> groups.add(letter.repeat(1_000_000), UNGRADED));
        assertThat(groups.totals()).hasSize(2);

        groups.add("c", UNGRADED);
        assertThat(groups.overflow()).hasValue("the field's values have more than 2000000 characters in all");
        assertThat(groups.totals()).isEmpty();
    }
}
