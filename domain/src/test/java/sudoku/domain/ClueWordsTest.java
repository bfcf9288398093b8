package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.domain.variants.*;

/** What a player is told about a broken clue, and a setter about a malformed one. */
class ClueWordsTest {
    private static final Rules NINE = Rules.classic(9);
    private static final Cell A = new Cell(1, 1);
    private static final Cell B = new Cell(1, 2);
    private static final Cell LEFT = new Cell(1, 0);
    private static final String ROW = "at r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 ";

    /** The first cells of row 1. */
    private static List<Cell> first(int cells) {
        return IntStream.rangeClosed(1, cells)
                .mapToObj(column -> new Cell(1, column))
                .toList();
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments(CellClues.killerCage(first(2), 10), "57", "killer cage at r1c1 r1c2 sums to 12, not 10"),
                arguments(
                        CellClues.killerCage(first(3), 10),
                        "9.1",
                        "killer cage at r1c1 r1c2 r1c3 holds 9 _ 1 and so cannot sum to 10"),
                arguments(
                        CellClues.killerCage(first(5), 20),
                        "..133",
                        "killer cage at r1c1 r1c2 r1c3 r1c4 r1c5 repeats 3"),
                arguments(CellClues.killerCage(first(2), 30), "", "killer cage at r1c1 r1c2 cannot sum to 30"),
                arguments(CellClues.difference(A, B, 1), "57", "white dot at r1c1 r1c2 holds 5 7 but must differ by 1"),
                arguments(
                        CellClues.ratio(A, B, 2),
                        "57",
                        "black dot at r1c1 r1c2 holds 5 7 but must be in the ratio 1:2"),
                arguments(CellClues.v(A, B), "57", "V at r1c1 r1c2 sums to 12, not 5"),
                arguments(CellClues.odd(A), "4", "odd cell at r1c1 holds 4 but must be odd"),
                arguments(
                        CellClues.pencilMarks(A, List.of(3, 1, 2)),
                        "4",
                        "pencil-marked cell at r1c1 holds 4 but must be among 1, 2 and 3"),
                arguments(
                        CellClues.quadruple(first(4), List.of(1, 9)),
                        "1234",
                        "quadruple at r1c1 r1c2 r1c3 r1c4 holds 1 2 3 4 but must include 1 and 9"),
                arguments(
                        CellClues.maximum(NINE, A, Set.of()),
                        "57.......2",
                        "maximum at r1c1 r1c2 r2c1 has 5, which must be greater than its neighbours 7 and 2"),
                arguments(
                        CellClues.maximum(NINE, A, Set.of()),
                        "55.......2",
                        "maximum at r1c1 r1c2 r2c1 has 5, which must be greater than its neighbours 5 and 2"),
                arguments(
                        CellClues.minimum(NINE, A, Set.of()),
                        "55.......7",
                        "minimum at r1c1 r1c2 r2c1 has 5, which must be less than its neighbours 5 and 7"),
                arguments(
                        CellClues.quadruple(first(4), List.of(1, 1, 2, 3)),
                        "4",
                        "quadruple at r1c1 r1c2 r1c3 r1c4 holds 4 _ _ _ and so cannot include 1, 1, 2 and 3"),
                arguments(
                        CellClues.clones(first(2), first(4).subList(2, 4)),
                        "1234",
                        "clone at r1c1 r1c2 r1c3 r1c4 has 1 and 2, but its copy has 3 and 4"),
                arguments(
                        CellClues.columnIndexer(NINE, A),
                        "325146789",
                        "column indexer " + ROW + "has 3, which points to 5, not 1"),
                arguments(
                        LineClues.thermometer(first(3)),
                        "375",
                        "thermometer at r1c1 r1c2 r1c3 goes from 7 to 5, but must rise"),
                arguments(
                        LineClues.thermometer(first(4)),
                        "3..5",
                        "thermometer at r1c1 r1c2 r1c3 r1c4 holds 3 _ _ 5 and so cannot rise from its bulb"),
                arguments(
                        LineClues.slowThermometer(first(3)),
                        "375",
                        "slow thermometer at r1c1 r1c2 r1c3 falls from 7 to 5"),
                arguments(
                        LineClues.whispers(NINE, first(3)),
                        "174",
                        "whisper line at r1c1 r1c2 r1c3 has 7 next to 4, which must differ by at least 5"),
                arguments(
                        LineClues.renban(List.of(A, B, A)),
                        "13",
                        "renban line at r1c1 r1c2 holds 1 3 but must be a run of consecutive digits"),
                arguments(
                        LineClues.palindrome(List.of(A, B, A, B)),
                        "13",
                        "palindrome at r1c1 r1c2 r1c1 r1c2 holds 1 3 1 3 but must read the same both ways"),
                arguments(
                        SumLines.arrow(List.of(B, A), first(4).subList(2, 4)),
                        "1289",
                        "arrow at r1c1 r1c2 r1c3 r1c4 sums to 17, not the 12 in its circle"),
                arguments(
                        SumLines.doubleArrow(first(4)),
                        "1389",
                        "double arrow at r1c1 r1c2 r1c3 r1c4 sums to 11, not the 10 in its two circles"),
                arguments(
                        SumLines.regionSumLine(NINE, first(4)),
                        "1289",
                        "region sum line at r1c1 r1c2 r1c3 r1c4 sums to 11 and 9 in the boxes that it passes through, but must have the same sum in each"),
                arguments(
                        SumLines.zipperLine(first(3)),
                        "128",
                        "zipper line at r1c1 r1c2 r1c3 sums to 9 and 2 from its ends to its middle, but must have one sum throughout"),
                arguments(
                        OutsideClues.littleKiller(NINE, new Cell(0, 2), OutsideClues.Direction.DOWN_LEFT, 3),
                        "4",
                        "little killer at r1c1 sums to 4, not 3"),
                arguments(
                        OutsideClues.sandwich(NINE, LEFT, 0),
                        "213495678",
                        "sandwich " + ROW + "sums to 7 between its 1 and its 9, not 0"),
                arguments(
                        OutsideClues.sandwich(NINE, LEFT, 0), "213455678", "sandwich " + ROW + "needs one 1 and one 9"),
                arguments(
                        OutsideClues.sandwich(NINE, LEFT, 2),
                        "319245678",
                        "sandwich " + ROW + "sums to 0 between its 1 and its 9, not 2"),
                arguments(
                        OutsideClues.xSum(NINE, LEFT, 9),
                        "213495678",
                        "X-sum " + ROW + "starts with 2, and that many digits sum to 3, not 9"),
                arguments(
                        OutsideClues.skyscraper(NINE, LEFT, 2),
                        "223495678",
                        "skyscraper clue " + ROW + "sees 4, not 2"),
                arguments(
                        OutsideClues.numberedRoom(NINE, LEFT, 5),
                        "213495678",
                        "numbered room " + ROW + "starts with 2, which points to 1, not 5"),
                arguments(
                        GridClues.negativeRatio(NINE, List.of(), Set.of(3, 2)).get(0),
                        "13",
                        "negative black dot rule at r1c1 r1c2 holds 1 3 but must avoid the ratio 1:2 and the ratio 1:3"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("faults")
    void aViolationSaysWhatIsWrong(Clue clue, String start, String sentence) {
        Board board = Board.parse(start + ".".repeat(81 - start.length()));

        assertThat(Method.BITMASK.judge(board, NINE.withClues(List.of(clue))).violations())
                .containsExactly(new Violation(
                        clue.rule(), 1, clue.cells().stream().distinct().toList(), sentence));
    }

    @Test
    void aPillIsReadAsOneNumberAlsoWhereADigitTakesTwoPlaces() {
        Rules rules = Rules.classic(16)
                .withClues(List.of(SumLines.arrow(first(2), first(10).subList(2, 10))));

        assertThat(Method.BITMASK
                        .judge(Board.parse("1AGGGGGGD1" + ".".repeat(246)), rules)
                        .violations())
                .isEmpty();
        assertThat(Method.BITMASK
                        .judge(Board.parse("19GGGGGGD1" + ".".repeat(246)), rules)
                        .violations())
                .hasSize(1);
    }

    private static Arguments refusal(Supplier<Clue> clue, String cause) {
        return arguments(clue, cause);
    }

    static Stream<Arguments> malformed() {
        return Stream.of(
                refusal(() -> LineClues.thermometer(List.of()), "thermometer has no cells"),
                refusal(() -> CellClues.odd(new Cell(10, 1)), "odd cell is off the grid: row 10, column 1"),
                refusal(() -> CellClues.rowIndexer(NINE, LEFT), "off the grid: row 1, column 0"),
                refusal(() -> Clue.of("own", "mark", List.of(LEFT)), "mark is off the grid"),
                refusal(() -> CellClues.killerCage(List.of(A, A)), "a cell is listed twice"),
                refusal(
                        () -> CellClues.extraRegion(new Dice(new BoxShape(3, 3), 1).cells(10, 10)),
                        "extra region has 10 cells that must differ, but there are 9 digits"),
                refusal(() -> CellClues.quadruple(first(3), List.of(1)), "4 cells and up to 4 digits, not 3 and 1"),
                refusal(() -> CellClues.quadruple(first(4), List.of(1, 2, 3, 4, 5)), "not 4 and 5"),
                refusal(() -> CellClues.clones(first(2), first(1)), "a clone has 2 cells, but its copy has 1"),
                refusal(() -> LineClues.lockout(NINE, first(1)), "needs two ends"),
                refusal(() -> SumLines.doubleArrow(first(2)), "a cell between them"),
                refusal(() -> SumLines.arrow(first(1), List.of()), "one on its shaft"),
                refusal(() -> SumLines.arrow(List.of(), first(1)), "a cell in its circle"),
                refusal(() -> OutsideClues.sandwich(NINE, A, 5), "must stand just off the grid"),
                refusal(() -> OutsideClues.xSum(NINE, new Cell(-1, 3), 5), "must stand just off the grid"),
                refusal(() -> OutsideClues.skyscraper(NINE, new Cell(0, 10), 5), "faces no row or column"),
                refusal(
                        () -> OutsideClues.littleKiller(NINE, LEFT, OutsideClues.Direction.UP_LEFT, 5),
                        "and look into it"),
                refusal(() -> CellClues.odd(A).numbered(0), "clues count from 1"),
                refusal(() -> CellClues.odd(A).must("add up", Condition.sum(List.of(), 5)), "a condition has no cells"),
                refusal(
                        () -> CellClues.odd(A).must("balance", Condition.sameSum(List.of(first(1), List.of()))),
                        "groups that have cells"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("malformed")
    void aClueOfTheWrongShapeIsRefusedWithItsCause(Supplier<Clue> clue, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NINE.withClues(List.of(clue.get())))
                .withMessageContaining(cause);
    }
}
