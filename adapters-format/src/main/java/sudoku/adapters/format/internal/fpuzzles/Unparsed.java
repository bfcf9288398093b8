package sudoku.adapters.format.internal.fpuzzles;

import org.jspecify.annotations.Nullable;

/** One link or JSON document, as it was cut from an input. Immutable, so any thread may parse it. */
public final class Unparsed {
    /** The characters of a line or a document, also once it is decompressed. */
    static final int MAX_LENGTH = 1024 * 1024;

    private final long line;
    private final String text;
    private final @Nullable String fault;

    private Unparsed(long line, String text, @Nullable String fault) {
        this.line = line;
        this.text = text;
        this.fault = fault;
    }

    static Unparsed of(long line, String text) {
        return new Unparsed(line, text, null);
    }

    static Unparsed refused(long line, String cause) {
        return new Unparsed(line, "", cause);
    }

    /** The line where it starts. */
    public long line() {
        return line;
    }

    /** The puzzle, or an {@link UnreadablePuzzleException}. */
    public Variant parse() {
        if (fault != null) {
            throw new UnreadablePuzzleException(fault);
        }
        // A document's prose may have a link to another puzzle.
        if (text.startsWith("{") && (Json.hasGrid(text) || !Link.isOn(text))) {
            return Document.parse(text).toVariant();
        }
        Link link = Link.on(text);
        Variant variant = Document.parse(link.json()).toVariant();
        if (link.mayHaveBoardBeside(variant.size())) {
            throw new UnreadablePuzzleException("the line may have a board beside its link; to check an answer,"
                    + " give it apart, with the link as --puzzle");
        }
        return variant;
    }
}
