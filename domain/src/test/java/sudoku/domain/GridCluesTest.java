package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import sudoku.domain.Condition.Relation;
import sudoku.domain.variants.GridClues;

/** Each rule of the whole grid against a naive statement of which cells it governs, and which digits it bans there. */
class GridCluesTest {
    private static final List<Cell> MARK = List.of(new Cell(2, 3), new Cell(2, 2));
    private static final Relation EQUAL = (a, b) -> a == b;

    private final Dice dice = new Dice(new BoxShape(2, 3), 1);
    private final Rules grid = dice.grid();

    @Test
    void cellsAKnightsMoveApartDiffer() {
        assertBans("antiknight", GridClues.antiKnight(grid), (a, b) -> distanceSquared(a, b) == 5, EQUAL);
    }

    @Test
    void cellsThatTouchAtACornerDiffer() {
        assertBans("antiking", GridClues.antiKing(grid), (a, b) -> distanceSquared(a, b) == 2, EQUAL);
    }

    @Test
    void thePositiveDiagonalRisesAndTheNegativeOneFalls() {
        assertBans(
                "diagonal+",
                GridClues.positiveDiagonal(grid),
                (a, b) -> a.row() + a.column() == 7 && b.row() + b.column() == 7,
                EQUAL);
        assertBans(
                "diagonal-",
                GridClues.negativeDiagonal(grid),
                (a, b) -> a.row() == a.column() && b.row() == b.column(),
                EQUAL);
    }

    @Test
    void cellsAtTheSamePlaceInTheirBoxesDiffer() {
        assertBans(
                "disjointgroups",
                GridClues.disjointGroups(grid),
                (a, b) -> (a.row() - b.row()) % 2 == 0 && (a.column() - b.column()) % 3 == 0,
                EQUAL);
    }

    @Test
    void neighboursWithNoDotAreNotConsecutive() {
        assertBans(
                "nonconsecutive",
                GridClues.nonconsecutive(grid, List.of(MARK)),
                GridCluesTest::unmarked,
                (a, b) -> a + 1 == b);
    }

    @Test
    void neighboursWithNoDotAreInNoRatioThatABlackDotHas() {
        assertBans(
                "negative:ratio",
                GridClues.negativeRatio(grid, List.of(MARK), Set.of()),
                GridCluesTest::unmarked,
                (a, b) -> 2 * a == b);
        assertBans(
                "negative:ratio",
                GridClues.negativeRatio(grid, List.of(MARK), Set.of(3, 6, 7)),
                GridCluesTest::unmarked,
                (a, b) -> 3 * a == b || 6 * a == b);
    }

    @Test
    void neighboursWithNoLetterSumToNeitherFiveNorTen() {
        assertBans(
                "negative:xv",
                GridClues.negativeXv(grid, List.of(MARK)),
                GridCluesTest::unmarked,
                (a, b) -> (a + b) % 5 == 0);
    }

    private static int distanceSquared(Cell a, Cell b) {
        return (int) (Math.pow(a.row() - b.row(), 2) + Math.pow(a.column() - b.column(), 2));
    }

    private static boolean unmarked(Cell a, Cell b) {
        return distanceSquared(a, b) == 1 && !MARK.containsAll(List.of(a, b));
    }

    /** On full boards, there is one violation for each group in which two governed cells hold banned digits. */
    private void assertBans(String rule, List<Clue> clues, BiPredicate<Cell, Cell> governed, Relation banned) {
        Rules rules = grid.withClues(clues);
        for (int round = 0; round < 30; round++) {
            Board board = Boards.of(6, at -> dice.between(1, 6));
            Set<Set<Cell>> expected = new HashSet<>();
            for (Cell a : dice.everyCell()) {
                for (Cell b : dice.everyCell()) {
                    if (!a.equals(b) && governed.test(a, b) && banned.holds(board.value(a), board.value(b))) {
                        Set<Cell> group = new HashSet<>(List.of(a, b));
                        dice.everyCell().stream()
                                .filter(c -> governed.test(a, c) && governed.test(b, c))
                                .forEach(group::add);
                        expected.add(group);
                    }
                }
            }

            List<Violation> violations = Method.BITMASK.judge(board, rules).violations();

            assertThat(violations).allMatch(violation -> violation.rule().equals(rule));
            assertThat(violations.stream().map(violation -> Set.copyOf(violation.cells())))
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }
}
