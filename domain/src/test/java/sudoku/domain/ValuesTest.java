package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** The domain's types as a program meets them: in comparisons, in logs and in constructors. */
class ValuesTest {
    private static final Rules FOUR = Rules.classic(4);
    private static final Board BOARD = Boards.parse("11.. .... .... ....");

    @Test
    void rulesWithTheSameUnitsAreEqualHoweverTheyWereMade() {
        Rules jigsaw = Rules.jigsaw("aabbaabbccddccdd".chars().boxed().toList());
        Rules wide = Rules.boxes(new BoxShape(1, 4));

        assertThat(jigsaw).isEqualTo(FOUR).hasSameHashCodeAs(FOUR);
        assertThat(FOUR)
                .isNotEqualTo(wide)
                .doesNotHaveSameHashCodeAs(wide)
                .isNotEqualTo(FOUR.withDiagonals())
                .isNotEqualTo(BOARD);
        assertThat(FOUR.withDiagonals()).hasToString("4x4 {row=4, column=4, box=4, diagonal=2}");
    }

    @Test
    void verdictsOnTheSameBoardAndRulesAreEqualForBothMethods() {
        Verdict verdict = Method.BITMASK.judge(BOARD, FOUR);
        Verdict byPrimes = Method.PRIMES.judge(Board.parse(BOARD.toString()), Rules.boxes(new BoxShape(2, 2)));

        assertThat(verdict).isEqualTo(byPrimes).hasSameHashCodeAs(byPrimes).isNotEqualTo(BOARD);
        assertThat(List.of(
                        Method.BITMASK.judge(BOARD, FOUR.withDiagonals()),
                        Method.BITMASK.judge(Boards.with(BOARD, 2, 1), FOUR)))
                .allSatisfy(other -> assertThat(other).isNotEqualTo(verdict).doesNotHaveSameHashCodeAs(verdict));
        assertThat(verdict).hasToString("11.............. is INVALID under 4x4 {row=4, column=4, box=4}");
    }

    @Test
    void aMissingPartIsRefusedByName() {
        assertThatNullPointerException()
                .isThrownBy(() -> new Unit(null, 1, List.of()))
                .withMessage("kind");
        assertThatNullPointerException()
                .isThrownBy(() -> new Conflict(null, 1, List.of()))
                .withMessage("unit");
        assertThatNullPointerException()
                .isThrownBy(() -> new ChangedGiven(null, 1, 2))
                .withMessage("cell");
        assertThatNullPointerException()
                .isThrownBy(() -> new Solutions(null, List.of()))
                .withMessage("count");
        assertThatNullPointerException()
                .isThrownBy(() -> new Marking(null, 0, OptionalInt.empty(), Optional.empty(), Optional.empty()))
                .withMessage("grade");
    }
}
