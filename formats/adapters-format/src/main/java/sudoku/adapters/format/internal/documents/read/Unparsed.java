package sudoku.adapters.format.internal.documents.read;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Json;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.adapters.format.internal.documents.fpuzzles.FPuzzlesDocument;
import sudoku.adapters.format.internal.documents.sudokumaker.MakerDocument;

/** One link or JSON document, as it was cut from an input. Immutable, so any thread may parse it. */
public final class Unparsed {
    /** The characters of a line or a document, also once it is decompressed. */
    static final int MAX_LENGTH = 1024 * 1024;

    private static final String ANSWER_BESIDE = "the line may have an answer beside its link; give the link alone,"
            + " or both in a record with the fields puzzle and response";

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
        return text.length() > MAX_LENGTH
                ? refused(line, "the document is longer than 1 MiB")
                : new Unparsed(line, text.strip(), null);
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
            return variantOf(text);
        }
        Link link = Link.on(text);
        Variant variant = variantOf(link.json());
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

    private static Variant variantOf(String json) {
        JsonNode tree = Mapping.tree(json);
        boolean isFPuzzles = FPuzzlesDocument.is(tree);
        if (!isFPuzzles && !MakerDocument.is(tree)) {
            throw new UnreadablePuzzleException(
                    Json.hasDocument(json) && !tree.has("grid")
                            ? "the puzzle is wrapped in other data; take it out, and give it alone"
                            : "this is no puzzle from f-puzzles, which has 'size' and 'grid', nor from SudokuMaker");
        }
        Replies.refuseIn(tree);
        return isFPuzzles ? FPuzzlesDocument.read(tree) : MakerDocument.read(tree);
    }

    /** A document's prose may have a link to another puzzle. */
    private boolean isDocument() {
        return text.startsWith("{") && (Json.hasDocument(text) || !Link.isOn(text));
    }

    private boolean isLinkAmongFields() {
        return !isDocument() && Link.hasFields(text);
    }
}
