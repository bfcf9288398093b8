package sudoku.adapters.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource;

/**
 * A kind of input file, such as a workbook. An input goes to the format that recognises its first bytes, once gzip is
 * undone, and is read as text if none does. Implementations are thread-safe.
 *
 * <p>An input that cannot be read is an {@link IOException} whose message tells the user why. A damaged board is no
 * exception: it is an {@link sudoku.application.Unreadable} entry, and the boards after it are still read.
 */
public interface InputFormat {
    /** What {@code --format} calls it, in lower case. */
    String name();

    /** Whether an input is of this format, given at least its first 16 bytes, or all of a shorter one. */
    boolean recognises(byte[] head);

    /**
     * Opens an input that it recognises. The caller closes the stream.
     *
     * @param size the n that an option has set, for an input that could be read as boards of several sizes
     */
    Parts open(InputStream in, OptionalInt size) throws IOException;

    /** Opens an input for a format that needs to know more than the size. This is the method that is called. */
    default Parts open(InputStream in, Context context) throws IOException {
        return open(in, context.size());
    }

    /** Whether its {@link Boards} honour {@link Context#symbols}. If not, symbols are refused for them. */
    default boolean readsSymbols() {
        return false;
    }

    /** What the user has said about an input, and what the host can spare for it. For one thread at a time. */
    interface Context {
        /** The n that an option has set. */
        OptionalInt size();

        /** How the user says that the values from 1 to n are written; empty if the format decides. */
        List<String> symbols();

        /** The name of the only sheet to read. A format with sheets refuses a name that the input lacks. */
        default Optional<String> sheet() {
            return Optional.empty();
        }

        /** Whether the input holds puzzles that are given apart from their answers, or those answers. */
        default boolean isPaired() {
            return false;
        }

        /**
         * To be called before the format holds so many more bytes in memory, until its parts are closed. A host that
         * cannot spare them throws an unchecked exception, which the format lets pass.
         */
        void reserve(long bytes);
    }

    /** The parts of one input in order, such as the sheets of a workbook. For one thread at a time. */
    @FunctionalInterface
    interface Parts extends Closeable {
        /** The next part, or null at the end. The part before it is not used after this call. */
        @Nullable
        Part next() throws IOException;

        /** The name of the sheet that the last part stands on, for its reports. Several parts may share one. */
        default Optional<String> sheet() {
            return Optional.empty();
        }

        /** Whether more than one sheet is read, so that {@code --sheet} could leave out one that is unreadable. */
        default boolean hasSeveralSheets() {
            return false;
        }

        /** How the last {@link Boards} write the values from 1 to n; empty for numbers, or for the user's symbols. */
        default List<String> symbols() {
            return List.of();
        }

        /** Frees what opening the input took, such as a temporary file. */
        @Override
        default void close() throws IOException {}

        /** An input that has one part. */
        static Parts of(Part only) {
            Iterator<Part> parts = List.of(only).iterator();
            return () -> parts.hasNext() ? parts.next() : null;
        }
    }

    /** Records of one size and one layout. */
    sealed interface Part {}

    /**
     * Records as text, in any layout that a text file may have. Its fields, titles and damage are handled as a text
     * file's are. U+2028 breaks a line inside a field without counting as a line of the input.
     *
     * @param name what messages call it, such as {@code sheet 'May'}; empty if it is the whole input
     * @param text in UTF-8
     */
    record Text(String name, InputStream text) implements Part {}

    /**
     * Records that are boards already. A source that cannot read on throws {@link java.io.UncheckedIOException}.
     *
     * @param size the n of its boards
     */
    record Boards(int size, BoardSource source) implements Part {}
}
