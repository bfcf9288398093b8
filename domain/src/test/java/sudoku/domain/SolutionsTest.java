package sudoku.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sudoku.domain.Solutions.Count;

class SolutionsTest {
    private static final Rules NINE = Rules.classic(9);

    @Property(seed = "1", tries = 400)
    void countsAsBruteForceDoes(@ForAll long seed, @ForAll boolean six, @ForAll boolean diagonals) {
        Random random = new Random(seed);
        BoxShape box = new BoxShape(2, six ? 3 : 2);
        Board start = Boards.random(box, random);
        Board board = Boards.of(box.size(), at -> random.nextInt(3) == 0 ? 0 : start.valueAt(at));
        List<Board> expected = new Oracle(box, diagonals).completions(board, 3);

        Solutions found = count(board, diagonals ? Rules.boxes(box).withDiagonals() : Rules.boxes(box));

        assertThat(found.count())
                .isEqualTo(List.of(Count.NONE, Count.UNIQUE, Count.MULTIPLE, Count.MULTIPLE)
                        .get(expected.size()));
        if (expected.size() == 2) {
            assertThat(found.ambiguousCells())
                    .isEqualTo(IntStream.range(0, box.size() * box.size())
                            .filter(at -> expected.get(0).valueAt(at)
                                    != expected.get(1).valueAt(at))
                            .mapToObj(at -> Cell.at(at, box.size()))
                            .toList());
        }
        assertThat(found.ambiguousCells().isEmpty()).isEqualTo(expected.size() < 2);
    }

    @Property(seed = "2", tries = 10)
    void aMinimalPuzzleStaysUniqueUnderRelabellingAndNeedsEveryGiven(@ForAll long seed) {
        Random random = new Random(seed);
        Board puzzle = minimalPuzzle(random);

        assertThat(count(Boards.relabelled(puzzle, Boards.shuffled(9, random)), NINE)
                        .count())
                .isEqualTo(Count.UNIQUE);
        for (int at = 0; at < 81; at++) {
            if (puzzle.valueAt(at) != Board.BLANK) {
                assertThat(count(Boards.with(puzzle, at, 0), NINE).count()).isEqualTo(Count.MULTIPLE);
            }
        }
    }

    @Example
    void theEmptyBoardOfEverySizeHasSeveralSolutions() {
        for (BoxShape box : BoxShape.USUAL) {
            assertThat(count(Boards.of(box.size(), at -> 0), Rules.boxes(box)).count())
                    .isEqualTo(Count.MULTIPLE);
        }
    }

    @Example
    void aUnitOfFewerCellsThanValuesForcesNoPlace() {
        List<Cell> pair = List.of(new Cell(1, 1), new Cell(3, 3));

        assertThat(count(Boards.parse(".234 3412 21.3 4321"), Rules.classic(4).with("pair", List.of(pair)))
                        .count())
                .isEqualTo(Count.UNIQUE);
    }

    @Example
    void pastItsStepsTheCountIsUndecidedAndNeverAGuess() {
        Board empty = Boards.of(9, at -> 0);

        assertThat(IntStream.range(1, 120)
                        .mapToObj(limit -> Solutions.of(Method.BITMASK.judge(empty, NINE), SearchLimit.of(limit))
                                .count()))
                .containsOnly(Count.UNDECIDED, Count.MULTIPLE);
    }

    @Example
    void anInterruptEndsTheSearch() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> count(Boards.of(9, at -> 0), NINE)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    static Board minimalPuzzle(Random random) {
        Board puzzle = Boards.solved(new BoxShape(3, 3), random);
        for (int at : Boards.shuffled(81, random)) {
            Board fewer = Boards.with(puzzle, at, 0);
            puzzle = count(fewer, NINE).count() == Count.UNIQUE ? fewer : puzzle;
        }
        return puzzle;
    }

    private static Solutions count(Board board, Rules rules) {
        return Solutions.of(Method.BITMASK.judge(board, rules));
    }
}
