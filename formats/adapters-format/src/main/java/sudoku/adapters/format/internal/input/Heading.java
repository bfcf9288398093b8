package sudoku.adapters.format.internal.input;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the records of one section have in common. Immutable.
 *
 * @param sheet null if the input has none
 * @param note what a user should know of how it is read, or ""
 * @param size the n of its first board
 * @param symbols for each size, how it writes the values from 1 to n
 */
public record Heading(String source, @Nullable String sheet, String note, int size, IntFunction<List<String>> symbols) {
    /** For boards that have no text, or whose text is not known. */
    public static Heading of(String source, @Nullable String sheet, int size) {
        return new Heading(source, sheet, "", size, Heading::numbers);
    }

    static List<String> numbers(int size) {
        return IntStream.rangeClosed(1, size).mapToObj(Integer::toString).toList();
    }
}
