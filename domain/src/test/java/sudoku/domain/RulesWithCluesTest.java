package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.domain.variants.CellClues;
import sudoku.domain.variants.LineClues;

class RulesWithCluesTest {
    private static final Rules FOUR = Rules.classic(4);
    private static final Cell A = new Cell(1, 1);
    private static final Cell B = new Cell(1, 2);
    private static final Clue ODD = CellClues.odd(A);

    private static Rules cage(int total) {
        return FOUR.withClues(List.of(CellClues.killerCage(List.of(A, B), total)));
    }

    @ParameterizedTest
    @EnumSource
    void aBrokenClueMakesABoardInvalidAndIsNoConflict(Method method) {
        Verdict verdict = method.judge(Boards.parse("1234 3412 2143 4321"), cage(4));

        assertThat(verdict.status()).isEqualTo(Status.INVALID);
        assertThat(verdict.violations()).hasSize(1);
        assertThat(verdict.conflicts()).isEmpty();
        assertThat(verdict.brokenUnits()).isEmpty();
        assertThat(verdict.unitsValid(Unit.ROW)).containsOnly(true);
        assertThat(Solutions.of(verdict).count()).isEqualTo(Solutions.Count.NONE);
    }

    @Test
    void aDuplicateInARowIsNotBlamedOnAClue() {
        Board board = Boards.parse("22.. .... .... ....");
        Verdict verdict =
                Method.BITMASK.judge(board, FOUR.withClues(List.of(LineClues.slowThermometer(List.of(A, B)))));

        assertThat(verdict.conflicts()).isNotEmpty();
        assertThat(verdict.violations()).isEmpty();
        assertThat(Method.BITMASK.judge(board, FOUR).violations()).isEmpty();
    }

    @Test
    void theCluesOfAKindCountFromOneUnlessTheyAreNumbered() {
        Rules rules = FOUR.withClues(List.of(ODD, CellClues.even(B)))
                .withClues(List.of(ODD, ODD.numbered(7), ODD.numbered(1)));

        assertThat(Method.BITMASK
                        .judge(Boards.parse("21.. .... .... ...."), rules)
                        .violations())
                .map(violation -> violation.rule() + " " + violation.index())
                .containsExactly("odd 1", "even 1", "odd 2", "odd 7", "odd 1");
        assertThat(rules).hasToString("4x4 {row=4, column=4, box=4} and {odd=4, even=1}");
    }

    @Test
    void furtherUnitsAndCluesKeepTheEarlierCluesWithoutPreparingThemAgain() {
        AtomicInteger tries = new AtomicInteger();
        Clue counted = Clue.of("own", "own", List.of(A))
                .must("be 1", Condition.single(A, digit -> tries.incrementAndGet() > 0 && digit == 1));

        Rules rules = FOUR.withClues(List.of(counted))
                .withDiagonals()
                .with("pair", List.of(List.of(A, B)))
                .withClues(List.of(ODD));

        assertThat(rules.clues()).containsExactly(counted, ODD);
        assertThat(Solutions.of(Method.BITMASK.judge(Boards.parse(".1.. .... .... ...."), rules))
                        .count())
                .isEqualTo(Solutions.Count.NONE);
        assertThat(tries).hasValue(4);
    }

    @Test
    void rulesAreEqualIfTheirCluesAskTheSame() {
        assertThat(cage(4))
                .isEqualTo(cage(4))
                .hasSameHashCodeAs(cage(4))
                .isNotEqualTo(cage(5))
                .isNotEqualTo(FOUR);
        assertThat(cage(4).hashCode()).isNotEqualTo(cage(5).hashCode());
        assertThat(FOUR).isNotEqualTo(cage(4));
        assertThat(cage(4).withDiagonals()).isEqualTo(FOUR.withDiagonals().withClues(cage(4).clues()));
        assertThat(FOUR.withClues(List.of(ODD))).isNotEqualTo(FOUR.withClues(List.of(ODD.numbered(2))));
        assertThat(FOUR.withClues(List.of())).isEqualTo(FOUR);
        assertThat(FOUR.clues()).isEmpty();
    }

    @Test
    void aMachineWithTooManyStatesIsRefused() {
        List<Cell> cells = Collections.nCopies(9, A);
        Clue remembersAll = Clue.of("own", "diary", cells)
                .must("recall", Condition.machine(cells, 0, (index, all, digit) -> 5 * all + digit));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> FOUR.withClues(List.of(remembersAll)))
                .withMessage(
                        "the clues are too costly to prepare: the diary that starts at row 1, column 1 has more than 100000 states");
    }

    @Test
    void allCluesOfSomeRulesShareOneBudgetEvenIfTheyAreAlike() {
        List<Cell> row = Rules.classic(25).units().get(0).cells();
        List<Clue> twelve = Collections.nCopies(12, CellClues.killerCage(row, 325));
        Rules rules = Rules.classic(25).withClues(twelve);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> rules.withClues(twelve))
                .withMessageContaining("their budget of 2000000 tries runs out at the killer cage");
    }

    @Test
    void statesAreCountedOverAllCellsOfAMachine() {
        Condition lastDigit = Condition.machine(Collections.nCopies(25_001, A), 0, (index, last, digit) -> digit);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> FOUR.withClues(List.of(ODD.must("be anything", lastDigit))))
                .withMessageContaining("has more than 100000 states");
    }

    @Test
    void theBudgetBoundsHowOftenMachinesAreAsked() {
        AtomicInteger tries = new AtomicInteger();
        Condition.Step<Integer> step = (index, last, digit) -> tries.incrementAndGet() > 0 ? digit : null;
        List<Condition> tooMany = Stream.generate(() -> Condition.machine(Collections.nCopies(100, A), 0, step))
                .limit(40)
                .toList();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rules.classic(25).withClues(List.of(ODD.must("be anything", tooMany))))
                .withMessageContaining("their budget of 2000000 tries runs out");
        assertThat(tries).hasValueBetween(1_900_000, 2_000_000);
    }

    @Test
    void triesThatMustBeKeptUseUpTheBudgetSooner() {
        Rules grid = Rules.classic(25);
        List<Cell> cells = Collections.nCopies(1000, A);
        Condition fewEdges = Condition.machine(cells, 0, (index, last, digit) -> digit);
        Condition manyEdges = Condition.machine(cells, 0, (index, last, digit) -> digit == last ? null : digit);

        assertThat(grid.withClues(List.of(ODD.must("be anything", fewEdges))).clues())
                .hasSize(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.withClues(List.of(ODD.must("keep changing", manyEdges))))
                .withMessageContaining("their budget of 2000000 tries runs out");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "4, 2", "6, 2", "7, 1", "8, 2", "10, 2", "12, 3", "15, 3", "22, 2", "25, 5"})
    void everySizeHasASquarestBox(int size, int rows) {
        assertThat(BoxShape.squarestFor(size)).isEqualTo(new BoxShape(rows, size / rows));
    }

    @ParameterizedTest
    @CsvSource({"0", "26"})
    void aSizeThatNoBoardHasHasNoBox(int size) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BoxShape.squarestFor(size))
                .withMessageContaining("a size of " + size);
    }

    @Test
    void aBoardCountsItsFilledCells() {
        assertThat(Boards.parse("12.. .... ...4 ....").filled()).isEqualTo(3);
    }
}
