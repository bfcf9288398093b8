package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sudoku.domain.variants.CellClues;
import sudoku.domain.variants.GridClues;
import sudoku.domain.variants.LineClues;

/** Contradictions and redundancies. */
class SayingWhyTest {
    private static final BoxShape TWO_BY_TWO = new BoxShape(2, 2);
    private static final Rules FOUR = Rules.classic(4);
    private static final Rules NINE = Rules.classic(9);
    private static final Board EMPTY = Boards.of(4, at -> 0);
    private static final List<Board> GRIDS = new Oracle(TWO_BY_TWO, false).completions(EMPTY, 288);
    private static final List<Function<Dice, Stated>> KINDS = Stream.of(CellKinds.byRule(), LineKinds.byRule())
            .flatMap(kinds -> kinds.values().stream())
            .toList();
    private static final Cell A = new Cell(1, 1);
    private static final Cell B = new Cell(1, 2);

    @Property(seed = "1", tries = 200)
    void aContradictionHasNoSolutionAndNoNeedlessPart(@ForAll long seed) {
        RandomPuzzle puzzle = RandomPuzzle.withSolutions(0, new Dice(TWO_BY_TWO, seed));

        List<String> found = names(Contradiction.of(puzzle.verdict(), SearchLimit.DEFAULT));

        assertThat(puzzle.parts.keySet()).containsAll(found);
        assertThat(puzzle.solutions(found)).isZero();
        assertThat(found).allMatch(part -> puzzle.solutions(without(part, found)) > 0);
    }

    @Property(seed = "2", tries = 200)
    void theRedundantPartsAreThoseWithoutWhichOneSolutionIsLeft(@ForAll long seed) {
        RandomPuzzle puzzle = RandomPuzzle.withSolutions(1, new Dice(TWO_BY_TWO, seed));

        Selection found = Redundancy.of(puzzle.verdict(), SearchLimit.DEFAULT).orElseThrow();

        assertThat(names(found)).containsExactlyInAnyOrderElementsOf(puzzle.redundant());
        assertThat(found.cells()).isSortedAccordingTo(Comparator.comparingInt(cell -> cell.position(4)));
        assertThat(found.clues())
                .isSortedAccordingTo(Comparator.comparing(Clue::rule).thenComparingInt(Clue::index));
    }

    @Property(seed = "3", tries = 30)
    void whatALimitLeavesInDoubtStaysInAContradiction(@ForAll long seed) {
        RandomPuzzle puzzle = RandomPuzzle.withSolutions(0, new Dice(TWO_BY_TWO, seed));

        assertThat(names(Contradiction.of(puzzle.verdict(), SearchLimit.of(1))))
                .containsExactlyInAnyOrderElementsOf(puzzle.parts.keySet());
        assertThat(limits().map(limit -> names(Contradiction.of(puzzle.verdict(), limit))))
                .allMatch(found -> puzzle.solutions(found) == 0);
    }

    @Property(seed = "4", tries = 30)
    void aLimitLeavesTheRedundantPartsRightOrUntold(@ForAll long seed) {
        RandomPuzzle puzzle = RandomPuzzle.withSolutions(1, new Dice(TWO_BY_TWO, seed));

        assertThat(limits().map(limit -> Redundancy.of(puzzle.verdict(), limit).map(found -> Set.copyOf(names(found)))))
                .containsOnly(Optional.empty(), Optional.of(puzzle.redundant()));
    }

    @Example
    void piecesThatShareARuleAndAnIndexAreOneClue() {
        Clue up = LineClues.thermometer(List.of(A, B)).numbered(3);
        Clue down = LineClues.thermometer(List.of(B, new Cell(2, 1), A)).numbered(3);

        Selection found = contradiction(EMPTY, FOUR.withClues(List.of(up, CellClues.odd(A), down)));

        assertThat(names(found)).containsExactly("thermometer 3");
        assertThat(found.clues().get(0)).hasToString("thermometer at r1c1 r1c2 r2c1");
        assertThat(Searched.allSolutions(FOUR.withClues(found.clues()), EMPTY)).isEmpty();
    }

    @Example
    void rulesOfTheWholeGridHoldAndAreNeverListed() {
        Rules knights = FOUR.withClues(GridClues.antiKnight(FOUR));

        assertThat(names(contradiction(
                        Boards.parse("12.. .... .... 3..."), knights.withClues(List.of(sameAs(A, 2, 3))))))
                .containsExactly("clone 1");
        assertThat(contradiction(Boards.parse("1... .... .... ...."), FOUR.withClues(GridClues.antiKing(FOUR))))
                .matches(Selection::isEmpty);
    }

    @Example
    void leavingOutADotBringsNoNegativeRuleIntoItsPlace() {
        Rules two = Rules.latinSquare(2);
        List<List<Cell>> edges = two.units().stream().map(Unit::cells).toList();
        List<Clue> clues = new ArrayList<>(GridClues.nonconsecutive(two, edges));
        edges.forEach(edge -> clues.add(CellClues.difference(edge.get(0), edge.get(1), 1)));

        Selection found = Redundancy.of(
                        judge(Boards.parse("1. .."), two.withClues(clues)), SearchLimit.of(Long.MAX_VALUE))
                .orElseThrow();

        assertThat(names(found)).containsExactly("difference 1", "difference 2", "difference 3", "difference 4");
        assertThat(found.isEmpty()).isFalse();
    }

    @Example
    void aSparseBoardIsShrunkToTheCellsThatClash() {
        Board board = Boards.parse("....7.... .9....... ........6" + ".".repeat(27) + "123...... ...123... ........4");

        Selection found = Contradiction.of(judge(board, NINE), SearchLimit.of(2000));

        assertThat(board.only(found.cells())).isEqualTo(Boards.parse(".".repeat(54) + "123...... ...123... ........4"));
        assertThat(found.isEmpty()).isFalse();
    }

    @Example
    void ofSeveralContradictionsItPrefersTheOneNearTheFault() {
        int parts = 0;
        for (long seed = 1; seed <= 4; seed++) {
            List<Clue> cages = new ArrayList<>(NarrowingTest.killer(seed).clues());
            Clue first = cages.get(0);
            int total = first.demands.get(1).conditions().get(0).total.orElseThrow();
            cages.set(0, CellClues.killerCage(first.cells(), total + 1));

            List<String> found = names(contradiction(Boards.of(9, at -> 0), NINE.withClues(cages)));

            assertThat(found).contains("killercage 1");
            parts += found.size();
        }
        assertThat(parts)
                .as("the clues named, which are the same on every machine")
                .isEqualTo(33);
    }

    @Example
    void veryManyEasyTrialsStillUseUpTheLimit() {
        Board solved = Boards.parse("1234 3412 2143 4321");
        Verdict verdict = judge(solved, FOUR.withClues(Collections.nCopies(100, CellClues.odd(A))));

        assertThat(Redundancy.of(verdict, SearchLimit.of(2500))).isEmpty();
        assertThat(Redundancy.of(verdict, SearchLimit.of(5000)).orElseThrow().clues())
                .hasSize(100);
    }

    @Example
    void aBoardThatHasASolutionHasNoContradiction() {
        assertThatIllegalArgumentException().isThrownBy(() -> contradiction(EMPTY, FOUR));
    }

    @Example
    void anInterruptEndsBothEvenIfNoTrialNeedsAGuess() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> contradiction(Boards.parse("123. ...4 .... ...."), FOUR))
                    .isInstanceOf(CancellationException.class);
            assertThatThrownBy(() -> Redundancy.of(judge(GRIDS.get(0), FOUR), SearchLimit.DEFAULT))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static Clue sameAs(Cell cell, int row, int column) {
        return CellClues.clones(List.of(cell), List.of(new Cell(row, column)));
    }

    private static Stream<SearchLimit> limits() {
        return LongStream.iterate(1, steps -> steps < 2000, steps -> steps + 1 + steps / 4)
                .mapToObj(SearchLimit::of);
    }

    private static Verdict judge(Board board, Rules rules) {
        return Method.BITMASK.judge(board, rules);
    }

    private static Selection contradiction(Board board, Rules rules) {
        return Contradiction.of(judge(board, rules), SearchLimit.DEFAULT);
    }

    private static List<String> names(Selection selection) {
        return Stream.concat(
                        selection.cells().stream().map(Cell::toString),
                        selection.clues().stream().map(clue -> clue.rule() + " " + clue.index()))
                .toList();
    }

    private static List<String> without(String part, Iterable<String> parts) {
        List<String> rest = new ArrayList<>();
        parts.forEach(rest::add);
        rest.remove(part);
        return rest;
    }

    /** A 4×4 puzzle, with a naive test of full grids for each of its parts. */
    private static final class RandomPuzzle {
        final Map<String, Predicate<Board>> parts = new LinkedHashMap<>();
        private final List<Clue> clues = new ArrayList<>();
        private final Board givens;

        private RandomPuzzle(Dice dice, boolean mayClash) {
            Board hidden = GRIDS.get(dice.between(0, GRIDS.size() - 1));
            givens = dice.partOf(hidden, 5);
            givens.filledCells()
                    .forEach(cell -> parts.put(cell.toString(), grid -> grid.value(cell) == hidden.value(cell)));
            for (int index = dice.between(1, 6); index > 0; ) {
                Stated stated = KINDS.get(dice.between(0, KINDS.size() - 1)).apply(dice);
                if (stated.holds().test(hidden) || (mayClash && dice.between(1, 6) == 1)) {
                    int number = index--;
                    stated.clues().forEach(clue -> clues.add(clue.numbered(number)));
                    parts.put(stated.clues().get(0).rule() + " " + number, stated.holds());
                }
            }
        }

        static RandomPuzzle withSolutions(int count, Dice dice) {
            return Stream.generate(() -> new RandomPuzzle(dice, count == 0))
                    .filter(puzzle -> puzzle.solutions(List.copyOf(puzzle.parts.keySet())) == count)
                    .filter(puzzle -> puzzle.verdict().valid())
                    .findFirst()
                    .orElseThrow();
        }

        Verdict verdict() {
            return judge(givens, FOUR.withClues(clues));
        }

        long solutions(List<String> kept) {
            return GRIDS.stream()
                    .filter(grid ->
                            kept.stream().allMatch(part -> parts.get(part).test(grid)))
                    .count();
        }

        Set<String> redundant() {
            Set<String> redundant = new HashSet<>(parts.keySet());
            redundant.removeIf(part -> solutions(without(part, parts.keySet())) != 1);
            return redundant;
        }
    }
}
