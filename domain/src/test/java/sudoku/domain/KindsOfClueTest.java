package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.domain.variants.GridClues;

/** Every kind against a naive statement of its rule: alone on full boards, and mixed in the search. */
class KindsOfClueTest {
    private static final BoxShape TWO_BY_TWO = new BoxShape(2, 2);
    private static final List<Board> GRIDS = new Oracle(TWO_BY_TWO, false).completions(Boards.of(4, at -> 0), 288);
    private static final List<Map.Entry<String, Function<Dice, Stated>>> KINDS = Stream.of(
                    CellKinds.byRule(), LineKinds.byRule())
            .flatMap(kinds -> kinds.entrySet().stream())
            .toList();

    static Stream<Arguments> kinds() {
        return KINDS.stream().map(kind -> Arguments.of(kind.getKey(), kind.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("kinds")
    void aFullBoardIsJudgedAsTheRuleSaysAndNoPartOfAGoodOneBreaksIt(String rule, Function<Dice, Stated> kind) {
        for (int size : List.of(4, 5, 6, 9)) {
            Dice dice = new Dice(BoxShape.squarestFor(size), size);
            List<Board> boards = Stream.generate(() -> Boards.solved(dice.box(), dice.random()))
                    .limit(25)
                    .toList();
            Set<Boolean> outcomes = new HashSet<>();
            for (int round = 0; round < 15; round++) {
                Stated stated = kind.apply(dice);
                Rules rules = dice.grid().withClues(stated.clues());
                for (Board board : boards) {
                    boolean holds = stated.holds().test(board);
                    Verdict verdict =
                            Method.BITMASK.judge(holds && round % 2 == 0 ? dice.partOf(board, 2) : board, rules);

                    assertThat(verdict.valid())
                            .as("%s on %s", stated.clues(), verdict.board())
                            .isEqualTo(holds);
                    assertThat(verdict.violations().stream()
                                    .map(Violation::rule)
                                    .toList())
                            .isEqualTo(holds ? List.of() : List.of(rule));
                    outcomes.add(holds);
                }
            }
            assertThat(outcomes).as("outcomes at size %s", size).hasSize(2);
        }
    }

    @Test
    void theSearchFindsExactlyTheGridsThatKeepRandomClues() {
        Set<Solutions.Count> counts = new HashSet<>();
        for (int seed = 0; seed < 400; seed++) {
            Dice dice = new Dice(TWO_BY_TWO, seed);
            Puzzle puzzle = Puzzle.random(dice);

            assertThat(Searched.allSolutions(puzzle.rules(), puzzle.givens()))
                    .as("%s", puzzle.rules().clues())
                    .containsExactlyInAnyOrderElementsOf(puzzle.solutions());
            Solutions.Count count = Solutions.of(Method.BITMASK.judge(puzzle.givens(), puzzle.rules()))
                    .count();
            assertThat(count).isEqualTo(puzzle.count());
            counts.add(count);
        }
        assertThat(counts).hasSize(3);
    }

    @Test
    void theAmbiguousCellsAreWhereTwoGridsThatKeepTheCluesDiffer() {
        for (int seed = 0; seed < 60; seed++) {
            Puzzle puzzle = Puzzle.random(new Dice(TWO_BY_TWO, seed));

            List<Cell> ambiguous = Solutions.of(Method.BITMASK.judge(puzzle.givens(), puzzle.rules()))
                    .ambiguousCells();

            assertThat(ambiguous.isEmpty()).isEqualTo(puzzle.solutions().size() < 2);
            assertThat(ambiguous.isEmpty() || puzzle.hasSolutionsThatDifferAt(ambiguous))
                    .isTrue();
        }
    }

    @Test
    void theWrongCellsAreThoseThatNoGridWhichKeepsTheCluesHas() {
        int wrong = 0;
        for (int seed = 0; seed < 200; seed++) {
            Dice dice = new Dice(TWO_BY_TWO, seed);
            Puzzle puzzle = Puzzle.random(dice);
            Board attempt = GRIDS.get(dice.between(0, GRIDS.size() - 1));
            List<Cell> expected = dice.everyCell().stream()
                    .filter(cell -> puzzle.givens().value(cell) == Board.BLANK)
                    .filter(cell ->
                            puzzle.solutions().stream().noneMatch(grid -> grid.value(cell) == attempt.value(cell)))
                    .toList();

            Marking marking = Marking.of(Method.BITMASK.judge(attempt, puzzle.rules()), puzzle.givens());

            if (puzzle.solutions().isEmpty()) {
                assertThat(marking.grade()).isEqualTo(Grade.UNGRADED);
            } else {
                assertThat(marking.grade())
                        .isEqualTo(puzzle.solutions().contains(attempt) ? Grade.CORRECT : Grade.WRONG);
                assertThat(marking.wrongCells()).hasValue(expected);
                wrong += expected.size();
            }
        }
        assertThat(wrong).isGreaterThan(200);
    }

    @Test
    void theSearchKeepsRulesOfTheWholeGrid() {
        Rules grid = Rules.classic(4);
        for (List<Clue> clues : List.of(
                GridClues.antiKnight(grid),
                GridClues.antiKing(grid),
                GridClues.disjointGroups(grid),
                GridClues.positiveDiagonal(grid),
                GridClues.negativeXv(grid, List.of()))) {
            Rules rules = grid.withClues(clues);

            assertThat(Searched.allSolutions(rules, Boards.of(4, at -> 0)))
                    .containsExactlyInAnyOrderElementsOf(GRIDS.stream()
                            .filter(board -> Method.BITMASK.judge(board, rules).valid())
                            .toList());
        }
    }

    /** A 4×4 puzzle with its solutions by brute force. */
    private record Puzzle(Board givens, Rules rules, List<Board> solutions) {
        Solutions.Count count() {
            return switch (solutions.size()) {
                case 0 -> Solutions.Count.NONE;
                case 1 -> Solutions.Count.UNIQUE;
                default -> Solutions.Count.MULTIPLE;
            };
        }

        boolean hasSolutionsThatDifferAt(List<Cell> cells) {
            return solutions.stream()
                    .anyMatch(one -> solutions.stream()
                            .anyMatch(other -> one.cellsThatDifferFrom(other).equals(cells)));
        }

        /** Most of its clues agree with one grid, or it would hardly ever have a solution. */
        static Puzzle random(Dice dice) {
            Board hidden = GRIDS.get(dice.between(0, GRIDS.size() - 1));
            Board givens = dice.partOf(hidden, 12);
            List<Board> solutions = new ArrayList<>(GRIDS);
            solutions.removeIf(grid -> !grid.changedGivens(givens).isEmpty());
            List<Clue> clues = new ArrayList<>();
            for (int wanted = dice.between(1, 5); clues.size() < wanted; ) {
                Stated stated =
                        KINDS.get(dice.between(0, KINDS.size() - 1)).getValue().apply(dice);
                if (stated.holds().test(hidden) || dice.between(1, 20) == 1) {
                    clues.addAll(stated.clues());
                    solutions.removeIf(stated.holds().negate());
                }
            }
            return new Puzzle(givens, dice.grid().withClues(clues), solutions);
        }
    }
}
