package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.domain.search.ClueTable;
import sudoku.domain.search.Conclusions;
import sudoku.domain.search.Constraint;
import sudoku.domain.search.Refiner;
import sudoku.domain.variants.CellClues;
import sudoku.domain.variants.GridClues;
import sudoku.domain.variants.LineClues;
import sudoku.domain.variants.OutsideClues;

/** What the search concludes from clues with no guess, and that its work on them is bounded. */
class NarrowingTest {
    private static final Rules NINE = Rules.classic(9);
    private static final Board EMPTY = Boards.of(9, at -> 0);

    /** Cells written as two digits each, the row and the column. */
    private static List<Cell> cells(int... names) {
        return Arrays.stream(names)
                .mapToObj(name -> new Cell(name / 10, name % 10))
                .toList();
    }

    private static Clue cage(int total, int... names) {
        return CellClues.killerCage(cells(names), total);
    }

    /** The digits that a cell of the empty board has left. */
    private static String left(int name, List<Clue> clues) {
        List<Constraint> constraints = PreparedClues.constraints(NINE.withClues(clues).prepared.entries);
        ClueTable table =
                new ClueTable(NINE.table.choices(), constraints, new Refiner(9, SearchLimit.DEFAULT.newBudget()));
        return Conclusions.digitsLeft(table, cells(name).get(0).position(9));
    }

    @Test
    void aCellKeepsTheDigitsThatFitItsClue() {
        assertThat(left(12, List.of(LineClues.thermometer(cells(11, 12, 13, 14)))))
                .isEqualTo("234567");
    }

    @Test
    void aCageKeepsOnlyItsCombinations() {
        assertThat(left(34, List.of(cage(7, 33, 34, 44)))).isEqualTo("124");
    }

    @Test
    void aSumForgetsItsDigitsWhereItsCellsStopSharingAUnit() {
        List<Cell> cells = cells(11, 22, 44, 55);

        assertThat(left(55, List.of(Clue.of("own", "sum", cells).must("sum to 7", Condition.sum(cells, 7)))))
                .isEqualTo("123");
    }

    @Test
    void aDigitThatACageNeedsLeavesTheCellsThatSeeAllItsPlaces() {
        assertThat(left(19, List.of(cage(8, 11, 12, 13)))).isEqualTo("23456789");
    }

    @Test
    void aDigitWithThreePlacesInABoxLeavesTheCellsThatSeeThemAll() {
        List<Clue> noOnesBelow = cells(21, 22, 23, 31, 32, 33).stream()
                .map(cell -> CellClues.pencilMarks(cell, List.of(2, 3, 4, 5, 6, 7, 8, 9)))
                .toList();

        assertThat(left(19, noOnesBelow)).isEqualTo("23456789");
    }

    @Test
    void aDecidedDigitLeavesTheCellsThatAClueMakesItsPeers() {
        List<Clue> clues = new ArrayList<>(GridClues.antiKnight(NINE));
        clues.add(cage(5, 33));

        assertThat(left(45, clues)).isEqualTo("12346789");
    }

    @Test
    void aCluesGroupOfNineCellsNeedsEveryDigit() {
        List<Clue> clues = new ArrayList<>(GridClues.negativeDiagonal(NINE));
        cells(11, 22, 33, 44, 55, 66, 77, 88)
                .forEach(cell -> clues.add(CellClues.pencilMarks(cell, List.of(1, 2, 3, 4, 5, 6, 7, 8))));

        assertThat(left(99, clues)).isEqualTo("9");
    }

    @Test
    void theCellThatCagesLeaveInABoxMakesUpItsSum() {
        assertThat(left(33, List.of(cage(20, 11, 12, 21, 22), cage(21, 13, 23, 31, 32))))
                .isEqualTo("4");
    }

    @Test
    void theCellThatSticksOutOfABoxIsWhatItsCagesHaveTooMuch() {
        assertThat(left(34, List.of(cage(25, 11, 12, 13, 21, 22), cage(26, 23, 31, 32, 33, 34))))
                .isEqualTo("6");
    }

    @Test
    void cagesThatAlmostFillTwoRowsOrColumnsDecideTheLastCell() {
        List<Clue> inRows = new ArrayList<>();
        List<Clue> inColumns = new ArrayList<>();
        for (int lane = 1; lane <= 7; lane++) {
            int total = lane <= 2 ? 11 : 10;
            inRows.add(cage(total, 80 + lane, 90 + lane));
            inColumns.add(cage(total, 10 * lane + 1, 10 * lane + 2));
        }
        inRows.add(cage(14, 88, 98, 89));
        inColumns.add(cage(14, 81, 82, 91));

        assertThat(left(99, inRows)).isEqualTo("4");
        assertThat(left(92, inColumns)).isEqualTo("4");
    }

    @Test
    void aClueThatIsTooCostlyToRefineIsStillKept() {
        Rules grid = Rules.classic(16);
        Rules rules = grid.withClues(List.of(OutsideClues.sandwich(grid, new Cell(1, 0), 60)));

        assertThat(Searched.of(rules, Boards.of(16, at -> 0), 2, 100_000).solutions())
                .hasSize(2)
                .allMatch(solution -> Method.BITMASK.judge(solution, rules).status() == Status.SOLVED);
    }

    /** The counts are exact, as they decide which puzzles are undecided on every machine. */
    @ParameterizedTest
    @CsvSource({"1, 227", "2, 187", "3, 202"})
    void aKillerTakesAFixedNumberOfSteps(long seed, long steps) {
        Searched search = Searched.of(killer(seed), EMPTY, 2, 100_000);

        assertThat(search.solutions()).isNotEmpty();
        assertThat(search.steps()).isEqualTo(steps);
    }

    @Test
    void workOnCluesUsesUpTheStepsEvenWithNoGuess() {
        Rules rules = NINE.withClues(Collections.nCopies(
                100, LineClues.thermometer(NINE.units().get(0).cells())));
        Searched search = Searched.of(rules, EMPTY, 2, 10);

        assertThat(search.gaveUp()).isTrue();
        assertThat(search.steps()).isBetween(10L, 60L);
    }

    @Test
    void anInterruptEndsTheWorkOnClues() {
        Verdict noGuessNeeded = Method.BITMASK.judge(
                Boards.parse("1234 3412 2143 432."), Rules.classic(4).withClues(List.of(cage(1, 44))));
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> Solutions.of(noGuessNeeded)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    /** Cages of three cells along the rows of a random grid, and half as many along its columns. */
    static Rules killer(long seed) {
        Board solution = Boards.solved(new BoxShape(3, 3), new Random(seed));
        List<Clue> cages = new ArrayList<>();
        for (int first = 1; first + 3 <= 81; first += 3) {
            for (boolean across : List.of(true, false)) {
                List<Cell> cells = IntStream.range(first, first + 3)
                        .mapToObj(at -> Cell.at(across ? at : at % 9 * 9 + at / 9, 9))
                        .toList();
                if (cells.stream().map(solution::value).distinct().count() == 3 && (across || first % 2 == 0)) {
                    cages.add(CellClues.killerCage(
                            cells, cells.stream().mapToInt(solution::value).sum()));
                }
            }
        }
        return NINE.withClues(cages);
    }
}
