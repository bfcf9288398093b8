package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That the search misses nothing, and that each of its shortcuts saves the steps it should. */
class SearchTest {
    private static final Rules FOUR = Rules.classic(4);
    private static final Rules NINE = Rules.classic(9);
    private static final int ALL = Integer.MAX_VALUE;

    @ParameterizedTest
    @CsvSource({"2, 2, false", "2, 2, true", "2, 3, false", "3, 2, true"})
    void findsEverySolutionOnce(int boxRows, int boxColumns, boolean diagonals) {
        BoxShape box = new BoxShape(boxRows, boxColumns);
        Oracle oracle = new Oracle(box, diagonals);
        Rules rules = diagonals ? Rules.boxes(box).withDiagonals() : Rules.boxes(box);
        Random random = new Random(1);
        for (Board grid : oracle.completions(Boards.of(box.size(), at -> 0), 20)) {
            Board puzzle =
                    Boards.of(box.size(), at -> at < box.size() || random.nextInt(5) == 0 ? grid.valueAt(at) : 0);

            assertThat(Searched.allSolutions(rules, puzzle))
                    .containsExactlyInAnyOrderElementsOf(oracle.completions(puzzle, ALL));
        }
    }

    @Test
    void unitsOfAnyShapeAndLengthLeaveExactlyTheGridsThatKeepThem() {
        Board empty = Boards.of(4, at -> 0);
        List<Board> grids = new Oracle(new BoxShape(2, 2), false).completions(empty, ALL);
        Random random = new Random(2);
        for (int round = 0; round < 100; round++) {
            List<List<Cell>> units = new ArrayList<>();
            for (int unit = random.nextInt(4); unit >= 0; unit--) {
                units.add(Boards.shuffled(16, random).stream()
                        .limit(2 + random.nextInt(3))
                        .map(at -> Cell.at(at, 4))
                        .toList());
            }
            List<Board> expected = new ArrayList<>(grids);
            units.forEach(unit -> expected.removeIf(
                    grid -> unit.stream().map(grid::value).distinct().count() < unit.size()));

            assertThat(Searched.allSolutions(FOUR.with("extra", units), empty))
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void givensThatConflictOnlyInAShortUnitLeaveNoSolution() {
        Rules rules = FOUR.with("pair", List.of(List.of(new Cell(1, 1), new Cell(2, 3))));

        assertThat(Searched.allSolutions(rules, Boards.parse("1... ..1. .... ....")))
                .isEmpty();
    }

    @Test
    void aForcedPlaceNeedsNoGuess() {
        assertThat(decided(Boards.parse("1... ..2. .3.. ...4"), 12)).hasSize(1);
    }

    @Test
    void theLimitHoldsEvenWhereNoGuessIsNeeded() {
        assertThat(Searched.of(FOUR, Boards.parse("1... ..2. .3.. ...4"), 2, 11))
                .isEqualTo(new Searched(List.of(), true, 12));
    }

    @Test
    void aValueWithTwoPlacesInABoxLeavesTheRestOfTheirRow() {
        // The top left box has 1 in row 1, so the top right box has it in row 2 or 3, where no cell is free.
        Board board = Boards.parse("2........ 345...678 678...234" + ".".repeat(54));

        assertThat(decided(board, 0)).isEmpty();
    }

    @Test
    void minimalPuzzlesNeedFewSteps() {
        Random random = new Random(3);
        for (int i = 0; i < 20; i++) {
            assertThat(decided(SolutionsTest.minimalPuzzle(random), 300)).hasSize(1);
        }
    }

    @Test
    void aSparseBoardWithNoSolutionIsDecidedEarly() {
        // Row 9 has no place for 1, 2 and 3 but two cells; nothing else on the board hints at it.
        Board board = Boards.parse(".".repeat(54) + "123...... ...123... ........4");

        assertThat(Method.BITMASK.judge(board, NINE).valid()).isTrue();
        assertThat(decided(board, 200)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"11", "23"})
    void aHalfFilledLargeBoardIsDecidedByLearningAndRestarting(long seed) {
        Random random = new Random(seed);
        Board grid = Boards.solved(new BoxShape(5, 5), random);
        Board puzzle = Boards.of(25, at -> random.nextInt(100) < 42 ? grid.valueAt(at) : 0);

        assertThat(decided(puzzle, 40_000)).hasSize(2).doesNotHaveDuplicates().allSatisfy(solution -> {
            assertThat(Method.BITMASK.judge(solution, Rules.classic(25)).status())
                    .isEqualTo(Status.SOLVED);
            assertThat(solution.changedGivens(puzzle)).isEmpty();
        });
    }

    @Test
    void pastItsStepsItGuessesNoMore() {
        Board twoWays = Boards.parse(".2.4 .4.2 2143 4321");

        assertThat(IntStream.of(3, 7, 8).mapToObj(limit -> {
                    Searched search = Searched.of(FOUR, twoWays, 2, limit);
                    return search.solutions().size() + " " + search.gaveUp();
                }))
                .containsExactly("0 true", "1 true", "2 false");
    }

    /** Up to two solutions, which the search must be sure of within so many steps. */
    private static List<Board> decided(Board board, int steps) {
        Searched search = Searched.of(Rules.classic(board.size()), board, 2, steps);
        assertThat(search.gaveUp()).as("gave up on %s", board).isFalse();
        return search.solutions();
    }
}
