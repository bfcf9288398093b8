package sudoku.adapters.format.internal.input;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the records of one section have in common. Immutable.
 *
 * @param note what a user should know of how it is read, or ""
 * @param size the n of its first board
 * @param symbols for each size, how it writes the values from 1 to n
 */
public record Heading(String source, Part part, String note, int size, IntFunction<List<String>> symbols) {
    /**
     * Which part of its input a section is.
     *
     * @param name what messages call it; "" if it is the whole input
     * @param sheet null if the input has none
     */
    record Part(String name, @Nullable String sheet, boolean isOneOfSeveralSheets) {}

    /** For boards that have no text, or whose text is not known. */
    static Heading of(String source, @Nullable String sheet, int size) {
        return new Heading(source, new Part("", sheet, false), "", size, Heading::numbers);
    }

    static List<String> numbers(int size) {
        return IntStream.rangeClosed(1, size).mapToObj(Integer::toString).toList();
    }

    /** Null if the input has none. */
    public @Nullable String sheet() {
        return part.sheet();
    }

    /** The words, after the name of the part if it has one. */
    String about(String words) {
        return part.name().isEmpty() ? words : part.name() + ": " + words;
    }

    /** The message for a record that cannot be read. */
    String error(String cause) {
        return about(cause) + (part.isOneOfSeveralSheets() ? "; --sheet NAME reads one sheet alone" : "");
    }
}
