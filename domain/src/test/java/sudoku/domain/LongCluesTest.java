package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.domain.variants.CellClues;
import sudoku.domain.variants.LineClues;

/** A sentence about a clue of more than nine cells names only those at fault. */
class LongCluesTest {
    private static List<Cell> first(int cells, int size) {
        return IntStream.range(0, cells).mapToObj(at -> Cell.at(at, size)).toList();
    }

    private static Violation violation(Clue clue, int size, String start) {
        Board board = Board.parse(start + ".".repeat(size * size - start.length()));
        return Method.BITMASK
                .judge(board, Rules.none(size).withClues(List.of(clue)))
                .violations()
                .get(0);
    }

    private static String sum(int total, String start) {
        List<Cell> cells = first(10, 9);
        Clue clue = Clue.of("own", "heap", cells)
                .must("sum to " + total, Condition.sum(cells, total))
                .explainedBy(digits -> "is off");
        return violation(clue, 9, start).sentence();
    }

    @Test
    void aLongLineNamesTheCellsAtFaultAndStillListsAllItsCells() {
        Violation violation = violation(LineClues.whispers(first(27, 9), 5), 9, "18........34...2");

        assertThat(violation.sentence())
                .isEqualTo("whisper line of 27 cells from r1c1 has 3 at r2c2 and 4 at r2c3,"
                        + " so it cannot keep neighbours at least 5 apart");
        assertThat(violation.cells()).hasSize(27);
    }

    @Test
    void aLineOfNineCellsIsStillShownWhole() {
        assertThat(violation(LineClues.slowThermometer(first(9, 9)), 9, "21").sentence())
                .startsWith("slow thermometer at r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 holds 2 1 _ _");
    }

    @Test
    void aLongCageSaysWhereItRepeats() {
        assertThat(violation(CellClues.killerCage(first(10, 12)), 12, "17.7").sentence())
                .isEqualTo("killer cage of 10 cells from r1c1 repeats 7 at r1c2 r1c4");
    }

    @Test
    void upToFourCellsAtFaultAreNamed() {
        assertThat(sum(41, "9919191111"))
                .endsWith("has 9 at r1c1 and 9 at r1c2 and 9 at r1c4 and 9 at r1c6, so it cannot sum to 41");
        assertThat(sum(9, "1")).isEqualTo("heap of 10 cells from r1c1 cannot sum to 9");
    }

    @Test
    void whereMoreAreAtFaultNoneIsNamed() {
        assertThat(sum(49, "9999911111")).isEqualTo("heap of 10 cells from r1c1 is off");
        assertThat(sum(49, "99999"))
                .isEqualTo("heap of 10 cells from r1c1 cannot sum to 49 with the digits that it holds");
    }
}
