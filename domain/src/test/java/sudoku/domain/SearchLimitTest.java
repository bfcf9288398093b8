package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import sudoku.domain.variants.CellClues;
import sudoku.domain.variants.OutsideClues;

/** The limit, and the hook at which long work waits for its turn. */
class SearchLimitTest {
    private static final Board EMPTY = Boards.of(9, at -> 0);

    private final AtomicInteger turns = new AtomicInteger();
    private final SearchLimit limit = new SearchLimit(Long.MAX_VALUE, turns::incrementAndGet);

    @Test
    void aLimitHasAtLeastOneStep() {
        assertThatIllegalArgumentException().isThrownBy(() -> SearchLimit.of(0));
        assertThat(SearchLimit.of(1).steps()).isOne();
    }

    @Test
    void anOrdinaryPuzzleWaitsForNoTurn() {
        Rules rules = Rules.classic(9).withClues(NarrowingTest.killer(1).clues(), turns::incrementAndGet);

        assertThat(Solutions.of(Method.BITMASK.judge(EMPTY, rules), limit).count())
                .isNotEqualTo(Solutions.Count.UNDECIDED);
        assertThat(turns).hasValue(0);
    }

    @Test
    void manyShortSearchesOfOneCallAskForOneTurn() {
        Board solved = Boards.solved(new BoxShape(5, 5), new Random(1));

        Selection redundant = Redundancy.of(Method.BITMASK.judge(solved, Rules.classic(25)), limit)
                .orElseThrow();

        assertThat(redundant.cells()).hasSize(625);
        assertThat(turns).hasValue(1);
    }

    @Test
    void cluesThatAreCostlyToPrepareAskForOneTurn() {
        Rules grid = Rules.classic(25);
        Clue cage = CellClues.killerCage(grid.units().get(0).cells(), 325);

        assertThat(grid.withClues(Collections.nCopies(3, cage), turns::incrementAndGet)
                        .clues())
                .hasSize(3);
        assertThat(turns).hasValue(1);
    }

    @Test
    void aSearchWhoseTableIsCostlyAsksForATurnBeforeItsFirstStep() {
        Rules grid = Rules.classic(16);
        Rules rules = grid.withClues(List.of(
                OutsideClues.sandwich(grid, new Cell(1, 0), 60),
                OutsideClues.sandwich(grid, new Cell(2, 0), 50),
                OutsideClues.sandwich(grid, new Cell(3, 0), 40)));

        rules.search(limit.newBudget());

        assertThat(turns).hasValue(1);
    }
}
