package sudoku.domain;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Some clues, and the same rule stated naively for full boards. */
record Stated(List<Clue> clues, Predicate<Board> holds) {
    /** A rule about the digits in some cells. */
    static Stated of(Clue clue, List<Cell> cells, Predicate<int[]> holds) {
        return new Stated(
                List.of(clue),
                board -> holds.test(cells.stream().mapToInt(board::value).toArray()));
    }

    static boolean all(int from, int until, IntPredicate test) {
        return IntStream.range(from, until).allMatch(test);
    }

    static int total(int[] digits, int from, int until) {
        return Arrays.stream(digits, from, until).sum();
    }

    static boolean differ(IntStream numbers) {
        int[] all = numbers.toArray();
        return Arrays.stream(all).distinct().count() == all.length;
    }
}
