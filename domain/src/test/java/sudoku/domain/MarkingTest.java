package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkingTest {
    private static final Rules FOUR = Rules.classic(4);
    private static final Board EMPTY = Boards.of(4, at -> 0);
    private static final Board TWO_WAYS = Boards.parse(".2.4 .4.2 2143 4321");

    @ParameterizedTest
    @CsvSource({"2, false", "2, true", "3, false", "3, true"})
    void marksAsBruteForceDoes(int boxColumns, boolean diagonals) {
        BoxShape box = new BoxShape(2, boxColumns);
        Oracle oracle = new Oracle(box, diagonals);
        Rules rules = diagonals ? Rules.boxes(box).withDiagonals() : Rules.boxes(box);
        List<Board> grids = oracle.completions(Boards.of(box.size(), at -> 0), 200);
        Random random = new Random(boxColumns);
        Set<Grade> grades = EnumSet.noneOf(Grade.class);
        int wrongAndAmbiguous = 0;

        for (int round = 0; round < 200; round++) {
            Board grid = grids.get(random.nextInt(grids.size()));
            int cells = box.size() * box.size();
            List<Integer> givens = Boards.shuffled(cells, random).subList(0, cells / 3 - 3 + random.nextInt(5));
            Board sound = Boards.of(box.size(), at -> givens.contains(at) ? grid.valueAt(at) : 0);
            Board puzzle = round % 10 == 0 ? spoiled(sound, 2, random) : sound;
            List<Board> solutions = oracle.completions(puzzle, Integer.MAX_VALUE);
            double blanks = random.nextBoolean() ? 0 : random.nextDouble();
            Board onTrack =
                    Boards.of(box.size(), at -> random.nextDouble() < blanks ? puzzle.valueAt(at) : grid.valueAt(at));
            Board attempt = spoiled(onTrack, random.nextInt(4), random);

            Marking marking = Marking.of(Method.BITMASK.judge(attempt, rules), puzzle);

            assertThat(marking)
                    .as("%s for %s", attempt, puzzle)
                    .isEqualTo(expected(attempt, puzzle, solutions, oracle));
            grades.add(marking.grade());
            wrongAndAmbiguous += marking.grade() == Grade.WRONG && solutions.size() > 1 ? 1 : 0;
        }
        assertThat(grades).containsExactly(Grade.CORRECT, Grade.WRONG, Grade.UNFINISHED, Grade.UNGRADED);
        assertThat(wrongAndAmbiguous).isGreaterThan(5);
    }

    @Test
    void entriesFromTwoSolutionsMakeAWrongBoardWithNoWrongCell() {
        assertThat(mark("12.4 .4.2 2143 4321", TWO_WAYS, 1000).grade()).isEqualTo(Grade.UNFINISHED);
        assertThat(mark("1214 .4.2 2143 4321", TWO_WAYS, 1000)).isEqualTo(marking(Grade.WRONG, 4, 2, List.of()));
    }

    @Test
    void aBoardWithEveryEntryRightLosesAMarkForEachChangedGiven() {
        assertThat(mark("1234 3412 2143 43.2", TWO_WAYS, 1000)).isEqualTo(marking(Grade.WRONG, 4, 2, List.of()));
        assertThat(mark("1234 3412 .... ....", TWO_WAYS, 1000)).isEqualTo(marking(Grade.WRONG, 4, 0, List.of()));
    }

    @Test
    void aFullBoardThatMixesTwoSolutionsLosesAMarkForEachEntryInAConflict() {
        assertThat(mark("1214 3412 2143 4321", TWO_WAYS, 1000)).isEqualTo(marking(Grade.WRONG, 4, 1, List.of()));
    }

    @Test
    void aFullBoardLosesAMarkForEachEntryOnABrokenClueAndNoneForAGiven() {
        List<Cell> cells = List.of(new Cell(1, 1), new Cell(1, 2), new Cell(3, 3));
        Condition notBoth = Condition.pair(cells.get(0), cells.get(2), (a, b) -> a != 1 || b != 4);
        Board puzzle = Boards.parse(".2.. .... .... ....");
        Board attempt = Boards.parse("1234 3412 2143 4321");

        assertThat(Stream.of(cells, cells.subList(1, 2))
                        .map(named -> FOUR.withClues(
                                List.of(Clue.of("own", "own", named).must("not be 1 and 4", notBoth))))
                        .map(rules -> Marking.of(Method.BITMASK.judge(attempt, rules), puzzle)))
                .containsExactly(marking(Grade.WRONG, 15, 13, List.of()), marking(Grade.WRONG, 15, 14, List.of()));
    }

    @ParameterizedTest
    @CsvSource({
        "1111 1412 2143 4321, CORRECT, 4",
        "11.1 .4.2 2143 4321, UNFINISHED, 1",
        "1111 1412 2143 43.2, WRONG, 2",
        "11.1 1412 2143 43.2, WRONG, 3",
        "1111 1412 .... ...., WRONG, 0"
    })
    void aStoredSolutionJudgesWithNoRule(String attempt, Grade grade, int right) {
        assertThat(byStoredSolution(attempt, "1111 1412 2143 4321")).isEqualTo(marking(grade, 4, right, List.of()));
    }

    @Test
    void entriesThatDifferFromTheStoredSolutionAreWrong() {
        assertThat(byStoredSolution("2111 14.2 2143 4321", "1111 1412 2143 4321"))
                .isEqualTo(marking(Grade.WRONG, 4, 2, List.of(new Cell(1, 1))));
    }

    @ParameterizedTest
    @CsvSource({"1111 14.2 2143 4321", "1111 1412 2143 4322", "1"})
    void aStoredSolutionThatDoesNotCompleteThePuzzleCannotJudge(String stored) {
        assertThatThrownBy(() -> byStoredSolution("1111 1412 2143 4321", stored))
                .hasMessage("the stored solution is no full board that keeps the givens");
    }

    private static Marking byStoredSolution(String attempt, String stored) {
        return Marking.byStoredSolution(
                Boards.parse(attempt), Boards.parse(".1.1 .4.2 2143 4321"), Boards.parse(stored));
    }

    @Test
    void aCorrectAnswerNeedsNoStep() {
        assertThat(mark("1234 3412 2143 4321", EMPTY, 1)).isEqualTo(marking(Grade.CORRECT, 16, 16, List.of()));
    }

    @Test
    void atTheLimitABoardThatMightBeCompletedIsUngraded() {
        assertThat(mark("1... .... .... ....", EMPTY, 1)).isEqualTo(Marking.UNDECIDED);
    }

    @Test
    void oneLimitBoundsAllSearchesOfAnAttemptAndLeavesOutTheCells() {
        Marking cutShort = new Marking(Grade.WRONG, 16, OptionalInt.empty(), Optional.empty(), Optional.empty());
        int enoughForAnyOneSearch = 60;

        assertThat(mark("11.. .... .... ....", EMPTY, enoughForAnyOneSearch).rightCells())
                .hasValue(2);
        assertThat(mark("4444 4444 4444 4444", EMPTY, enoughForAnyOneSearch)).isEqualTo(cutShort);
        assertThat(IntStream.range(1, 300).mapToObj(limit -> mark("4444 4444 4444 4444", EMPTY, limit)))
                .containsOnly(cutShort, marking(Grade.WRONG, 16, 0, List.of()));
    }

    @Test
    void noAnswerHasTheOpenCellsUnlessThePuzzleHasNoSolution() {
        Marking noAnswer = new Marking(Grade.NO_ANSWER, 4, OptionalInt.of(0), Optional.empty(), Optional.of("empty"));

        assertThat(Marking.noAnswer(Method.BITMASK.judge(TWO_WAYS, FOUR), "empty", SearchLimit.DEFAULT))
                .isEqualTo(noAnswer);
        assertThat(Marking.noAnswerToSolvable(TWO_WAYS, "empty")).isEqualTo(noAnswer);
        assertThat(Marking.noAnswer(
                        Method.BITMASK.judge(Boards.parse("123. ...4 .... ...."), FOUR), "empty", SearchLimit.DEFAULT))
                .isEqualTo(Marking.NO_SOLUTION);
    }

    @Test
    void aPuzzleOfAnotherSizeIsRefused() {
        assertThatThrownBy(() -> mark("11.. .... .... ....", Boards.parse("1"), 1000))
                .isInstanceOf(MalformedBoardException.class);
    }

    private static Marking expected(Board attempt, Board puzzle, List<Board> solutions, Oracle oracle) {
        if (solutions.isEmpty()) {
            return Marking.NO_SOLUTION;
        }
        List<Integer> cells =
                IntStream.range(0, puzzle.size() * puzzle.size()).boxed().toList();
        List<Integer> open =
                cells.stream().filter(at -> puzzle.valueAt(at) == 0).toList();
        List<Cell> wrong = new ArrayList<>();
        int right = 0;
        for (int at : open) {
            if (solutions.stream().anyMatch(solution -> solution.valueAt(at) == attempt.valueAt(at))) {
                right++;
            } else if (attempt.valueAt(at) != 0) {
                wrong.add(Cell.at(at, puzzle.size()));
            }
        }
        boolean onTrack = solutions.stream()
                .anyMatch(solution -> cells.stream()
                        .allMatch(at -> attempt.valueAt(at) == solution.valueAt(at)
                                || attempt.valueAt(at) + puzzle.valueAt(at) == 0));
        Grade grade = solutions.contains(attempt) ? Grade.CORRECT : onTrack ? Grade.UNFINISHED : Grade.WRONG;
        if (grade == Grade.WRONG && right == open.size()) {
            int changed = attempt.changedGivens(puzzle).size();
            String conflicts = oracle.conflicts(attempt).toString();
            long clashing = open.stream()
                    .filter(at -> conflicts.contains(Cell.at(at, puzzle.size()).toString()))
                    .count();
            right = Math.max(0, right - (changed > 0 ? changed : (int) clashing));
        }
        return marking(grade, open.size(), right, wrong);
    }

    /** The board with so many random cells set to a random value or a blank. */
    private static Board spoiled(Board board, int cells, Random random) {
        int size = board.size();
        return cells == 0
                ? board
                : spoiled(Boards.with(board, random.nextInt(size * size), random.nextInt(size + 1)), cells - 1, random);
    }

    private static Marking marking(Grade grade, int open, int right, List<Cell> wrong) {
        return new Marking(grade, open, OptionalInt.of(right), Optional.of(wrong), Optional.empty());
    }

    private static Marking mark(String attempt, Board puzzle, int stepLimit) {
        return Marking.of(Method.BITMASK.judge(Boards.parse(attempt), FOUR), puzzle, SearchLimit.of(stepLimit));
    }
}
