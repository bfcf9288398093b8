package sudoku.adapters.format.internal.documents;

import org.jspecify.annotations.Nullable;

/** One link or JSON document, as it was cut from an input. Immutable, so any thread may parse it. */
public final class Unparsed {
    /** The characters of a line or a document, also once it is decompressed. */
    static final int MAX_LENGTH = 1024 * 1024;

    private static final String ANSWER_BESIDE = "the line may have an answer beside its link; give the link alone,"
            + " or as --puzzle with the answer apart";

    private final long line;
    private final String text;
    private final @Nullable String fault;

    private Unparsed(long line, String text, @Nullable String fault) {
        this.line = line;
        this.text = text;
        this.fault = fault;
    }

    /** A link or a JSON document that starts on that line, such as one in a record's field. */
    public static Unparsed of(long line, String text) {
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
        if (isDocument()) {
            return Document.parse(text).toVariant();
        }
        Link link = Link.on(text);
        Variant variant = Document.parse(link.json()).toVariant();
        if (link.mayHaveBoardBeside(variant.size()) || (text.startsWith("{") && isLinkAmongFields())) {
            throw new UnreadablePuzzleException(ANSWER_BESIDE);
        }
        return variant;
    }

    /** The same for grading, where any field beside a link may be an attempt that has no board. */
    public Variant parseAttempt() {
        Variant variant = parse();
        if (isLinkAmongFields()) {
            throw new UnreadablePuzzleException(ANSWER_BESIDE);
        }
        return variant;
    }

    /** A document's prose may have a link to another puzzle. */
    private boolean isDocument() {
        return text.startsWith("{") && (Json.hasGrid(text) || !Link.isOn(text));
    }

    private boolean isLinkAmongFields() {
        return !isDocument() && text.chars().anyMatch(c -> ",;|\t".indexOf(c) >= 0);
    }
}
