package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What every method must do. A new method gets all of it by extending this class. */
abstract class MethodContract {
    private static final BoxShape NINE = new BoxShape(3, 3);

    abstract Method method();

    abstract int largestSize();

    @Property(seed = "1", tries = 300)
    void agreesWithTheOracleOnEveryShapeOfBox(@ForAll long seed, @ForAll boolean diagonals) {
        Random random = new Random(seed);
        int rows = 1 + random.nextInt(5);
        BoxShape box = new BoxShape(rows, 1 + random.nextInt(largestSize() / rows));
        Board board = Boards.random(box, random);

        Verdict verdict = method().judge(board, diagonals ? Rules.boxes(box).withDiagonals() : Rules.boxes(box));

        List<String> expected = new Oracle(box, diagonals).conflicts(board);
        assertThat(verdict.conflicts().stream().map(c -> c.unit() + " " + c.value() + " " + c.cells()))
                .containsExactlyElementsOf(expected);
        for (String kind : List.of(Unit.ROW, Unit.COLUMN, Unit.BOX, Unit.DIAGONAL)) {
            int units = !kind.equals(Unit.DIAGONAL) ? box.size() : diagonals ? 2 : 0;
            assertThat(verdict.unitsValid(kind))
                    .isEqualTo(IntStream.rangeClosed(1, units)
                            .mapToObj(i -> expected.stream().noneMatch(c -> c.startsWith(kind + " " + i + " ")))
                            .toList());
        }
        assertThat(verdict.brokenUnits())
                .isEqualTo(verdict.conflicts().stream()
                        .map(Conflict::unit)
                        .distinct()
                        .toList());
        Status withoutConflict = board.toString().contains(".") ? Status.INCOMPLETE : Status.SOLVED;
        assertThat(verdict.status()).isEqualTo(expected.isEmpty() ? withoutConflict : Status.INVALID);
    }

    @Example
    void findsEveryPairOfEqualValuesThatSharesAUnitOfTheClassicBoardAndNoOther() {
        for (int first = 0; first < 81; first++) {
            for (int second = 0; second < first; second++) {
                boolean peers = first / 9 == second / 9
                        || first % 9 == second % 9
                        || (first / 27 == second / 27 && first % 9 / 3 == second % 9 / 3);
                for (int value = 1; value <= 9; value++) {
                    byte[] values = new byte[81];
                    values[first] = (byte) value;
                    values[second] = (byte) value;
                    assertThat(judge(Board.of(9, values, 0)).valid()).isNotEqualTo(peers);
                }
            }
        }
    }

    @Property(seed = "5", tries = 500)
    void agreesWithTheOracleOnTheClassicBoard(@ForAll long seed) {
        Random random = new Random(seed);
        int value = 1 + random.nextInt(9);
        int column = random.nextInt(9);
        Board crowded = Boards.of(9, at -> at % 9 == column && random.nextBoolean() ? value : 0);

        for (Board board : List.of(Boards.random(NINE, random), crowded)) {
            assertThat(judge(board).valid())
                    .isEqualTo(new Oracle(NINE, false).conflicts(board).isEmpty());
        }
    }

    @Property(seed = "2", tries = 100)
    void relabellingTheValuesChangesNoUnit(@ForAll long seed) {
        Random random = new Random(seed);
        Board board = Boards.random(NINE, random);
        Board relabelled = Boards.relabelled(board, Boards.shuffled(9, random));

        for (String kind : List.of(Unit.ROW, Unit.COLUMN, Unit.BOX)) {
            assertThat(judge(relabelled).unitsValid(kind))
                    .isEqualTo(judge(board).unitsValid(kind));
        }
    }

    @Property(seed = "3", tries = 100)
    void transposingSwapsRowsWithColumnsAndMirrorsTheBoxes(@ForAll long seed) {
        Verdict before = judge(Boards.random(NINE, new Random(seed)));
        Verdict after = judge(Boards.of(9, at -> before.board().valueAt(at % 9 * 9 + at / 9)));

        assertThat(after.unitsValid(Unit.ROW)).isEqualTo(before.unitsValid(Unit.COLUMN));
        assertThat(after.unitsValid(Unit.COLUMN)).isEqualTo(before.unitsValid(Unit.ROW));
        assertThat(after.unitsValid(Unit.BOX)).isEqualTo(pick(before.unitsValid(Unit.BOX), 0, 3, 6, 1, 4, 7, 2, 5, 8));
    }

    @Property(seed = "4", tries = 100)
    void swappingTwoBandsSwapsTheirRowsAndBoxes(@ForAll long seed) {
        Verdict before = judge(Boards.random(NINE, new Random(seed)));
        Verdict after = judge(Boards.of(9, at -> before.board().valueAt(at < 54 ? (at + 27) % 54 : at)));

        assertThat(after.unitsValid(Unit.COLUMN)).isEqualTo(before.unitsValid(Unit.COLUMN));
        for (String kind : List.of(Unit.ROW, Unit.BOX)) {
            assertThat(after.unitsValid(kind)).isEqualTo(pick(before.unitsValid(kind), 3, 4, 5, 0, 1, 2, 6, 7, 8));
        }
    }

    @Example
    void sumsOf45DoNotFoolIt() {
        Verdict verdict = judge(Boards.parse("5".repeat(81)));

        assertThat(verdict.conflicts()).hasSize(27).allMatch(c -> c.cells().size() == 9);
    }

    @Example
    void aLatinSquareFailsInItsBoxesAlone() {
        Verdict verdict = judge(Boards.of(9, at -> (at / 9 + at % 9) % 9 + 1));

        assertThat(verdict.unitsValid(Unit.ROW)).containsOnly(true);
        assertThat(verdict.unitsValid(Unit.COLUMN)).containsOnly(true);
        assertThat(verdict.unitsValid(Unit.BOX)).isEqualTo(Collections.nCopies(9, false));
    }

    @Example
    void findsADuplicateThatSharesOnlyABox() {
        Verdict verdict = judge(Boards.of(9, at -> at == 60 || at == 80 ? 5 : 0));

        assertThat(verdict.conflicts())
                .containsExactly(
                        new Conflict(verdict.rules().units().get(26), 5, List.of(new Cell(7, 7), new Cell(9, 9))));
    }

    @Example
    void aBoardWithNoSolutionCanBeValid() {
        assertThat(judge(Boards.parse("12345678. ........9" + ".".repeat(63))).status())
                .isEqualTo(Status.INCOMPLETE);
    }

    @Example
    void findsAConflictInAUnitPastTheSixtyFourth() {
        List<List<Cell>> pairs = IntStream.rangeClosed(1, 60)
                .mapToObj(i -> List.of(new Cell(1, 1), new Cell(i == 60 ? 4 : 3, 4)))
                .toList();

        Verdict verdict = method().judge(
                        Boards.parse("1... .... .... ...1"), Rules.classic(4).with("pair", pairs));

        assertThat(verdict.valid()).isFalse();
        assertThat(verdict.conflicts()).extracting(c -> c.unit().toString()).containsExactly("pair 60");
    }

    @Example
    void holdsAJigsawToItsRegionsAndNotToBoxes() {
        Rules jigsaw = Rules.jigsaw("aaabcabbccdbcddd".chars().boxed().toList());

        assertThat(method().judge(Boards.parse("..1. ...1 .... ...."), jigsaw).valid())
                .isTrue();
        assertThat(method().judge(Boards.parse("..1. .1.. .... ...."), jigsaw).unitsValid(Unit.BOX))
                .containsExactly(false, true, true, true);
    }

    @Example
    void acceptsExactly288Full4x4Grids() {
        List<int[]> rows = IntStream.range(0, 256)
                .mapToObj(i -> new int[] {i % 4 + 1, i / 4 % 4 + 1, i / 16 % 4 + 1, i / 64 + 1})
                .toList();

        assertThat(fullGrids(new int[4][4], 0, rows)).isEqualTo(288);
    }

    @Example
    void solvesNothingByOverflowAtItsLargestSize() {
        BoxShape box = new BoxShape(largestSize() / 5, 5);
        Board solved = Boards.solved(box, new Random(5));
        int last = box.size() * box.size() - 1;

        assertThat(method().judge(solved, Rules.boxes(box)).status()).isEqualTo(Status.SOLVED);
        assertThat(method().judge(Boards.with(solved, last, solved.valueAt(last - 1)), Rules.boxes(box))
                        .unitsValid(Unit.ROW))
                .endsWith(true, false);
    }

    @Example
    void refusesABoardOfAnotherSizeThanTheRules() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> judge(Boards.parse(".".repeat(16))))
                .withMessage("a 4x4 board does not fit the 9x9 rules");
    }

    private int fullGrids(int[][] grid, int row, List<int[]> rows) {
        Status status = method().judge(Board.of(grid), Rules.classic(4)).status();
        if (status != Status.INCOMPLETE) {
            return status == Status.SOLVED ? 1 : 0;
        }
        int count = 0;
        for (int[] values : rows) {
            int[][] next = grid.clone();
            next[row] = values;
            count += fullGrids(next, row + 1, rows);
        }
        return count;
    }

    private Verdict judge(Board board) {
        return method().judge(board, Rules.classic(9));
    }

    private static List<Boolean> pick(List<Boolean> flags, int... order) {
        return IntStream.of(order).mapToObj(flags::get).toList();
    }
}
