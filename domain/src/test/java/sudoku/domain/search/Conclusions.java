package sudoku.domain.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shows the tests of the rule book what the search concludes from their clues. */
public final class Conclusions {
    private Conclusions() {}

    /** The digits that a position of the empty board has left before any guess. */
    public static String digitsLeft(ClueTable table, int position) {
        int size = table.choices.size;
        Narrowing narrowing = new Narrowing(table, new Candidates(table.choices), () -> false);
        int[] state = narrowing.start(new byte[size * size]);
        assertThat(narrowing.settle(state)).isTrue();
        return IntStream.rangeClosed(1, size)
                .filter(digit -> (state[position] & (1 << (digit - 1))) != 0)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining());
    }
}
