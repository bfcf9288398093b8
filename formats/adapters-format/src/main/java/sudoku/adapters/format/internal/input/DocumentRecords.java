package sudoku.adapters.format.internal.input;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.adapters.format.internal.documents.read.Documents;
import sudoku.adapters.format.internal.documents.read.Unparsed;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.boardtext.Content.Whole;
import sudoku.boardtext.Finding;

/** The puzzles of an input of links or documents, each with its own size and rules. */
final class DocumentRecords implements Records {
    /** What {@code --keep} and {@code --by} can name. */
    private static final Map<String, Function<Variant, String>> FIELDS =
            Map.of("title", Variant::title, "author", Variant::author, "ruleset", Variant::prose);

    private final Documents documents;
    private final KeptFields kept;
    private final Variants variants;
    private final boolean grading;

    /** Throws {@link IllegalArgumentException} for options that make no sense beside such puzzles. */
    DocumentRecords(Documents documents, KeptFields kept, Reading reading, Setup setup) {
        setup.judging.requireNoBoxes();
        if (reading.field() != null || reading.puzzleField() != null || reading.join() != null) {
            throw new IllegalArgumentException("a variant puzzle's document has no field to choose or to join by");
        }
        if (!kept.areAmong(FIELDS.keySet())) {
            throw new IllegalArgumentException(
                    "of a variant puzzle's document, only title, author and ruleset can be kept");
        }
        this.documents = documents;
        this.kept = kept;
        this.variants = setup.variants;
        this.grading = reading.isGrading();
    }

    @Override
    public @Nullable Chunk next() throws IOException {
        List<PendingRecord> atHand = documents.next().stream()
                .map(document -> new PendingRecord(null, () -> read(document)))
                .toList();
        return atHand.isEmpty() ? null : new OfDocuments(atHand);
    }

    @Override
    public long line() {
        return documents.line();
    }

    @Override
    public long skippedLines() {
        return documents.skippedLines();
    }

    private InputRecord read(Unparsed document) {
        try {
            Variant variant = variants.parse(document, grading);
            List<Finding.Value> fields = kept.valuesBy(name -> field(name, variant));
            Finding place = new Finding(document.line(), new Whole(variant.values()), null, fields);
            return variants.ofDocument(variant, place, grading);
        } catch (UnreadablePuzzleException refused) {
            return InputRecord.of(Finding.refused(document.line(), String.valueOf(refused.getMessage())));
        }
    }

    private static String field(String name, Variant variant) {
        return FIELDS.getOrDefault(name.toLowerCase(Locale.ROOT), none -> "").apply(variant);
    }
}
