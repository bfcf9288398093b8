package sudoku.adapters.format.internal.input;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Documents;
import sudoku.adapters.format.internal.documents.Sign;
import sudoku.adapters.format.internal.documents.Unparsed;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.adapters.format.internal.options.Judging;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.Content.Whole;
import sudoku.boardtext.Finding;
import sudoku.domain.Board;

/** The puzzles of an f-puzzles input, each with its own size and rules. */
final class DocumentFindings implements Findings {
    private static final int SIGNS_IN_A_MESSAGE = 5;

    /** What {@code --keep} and {@code --by} can name. */
    private static final Map<String, Function<Variant, String>> FIELDS =
            Map.of("title", Variant::title, "author", Variant::author, "ruleset", Variant::prose);

    private final Documents documents;
    private final KeptFields kept;
    private final Judging judging;
    private final boolean grading;
    private final boolean puzzlesComeApart;

    /** Throws {@link IllegalArgumentException} for options that make no sense beside such puzzles. */
    DocumentFindings(Documents documents, KeptFields kept, Reading reading, Judging judging) {
        judging.requireNoBoxes();
        if (reading.field() != null || reading.puzzleField() != null || reading.join() != null) {
            throw new IllegalArgumentException("an f-puzzles document has no field to choose or to join by");
        }
        if (!kept.areAmong(FIELDS.keySet())) {
            throw new IllegalArgumentException("of an f-puzzles document, only title, author and ruleset can be kept");
        }
        this.documents = documents;
        this.kept = kept;
        this.judging = judging;
        this.grading = reading.isGrading();
        this.puzzlesComeApart = reading.puzzleSize() != 0;
    }

    @Override
    public boolean haveOwnRules() {
        return true;
    }

    @Override
    public BoardText.Batch next() {
        throw new IllegalStateException("a finding alone would lose the rules of its puzzle");
    }

    @Override
    public @Nullable List<Pending> nextPending() throws IOException {
        List<Unparsed> atHand = documents.next();
        return atHand.isEmpty()
                ? null
                : atHand.stream().<Pending>map(document -> () -> read(document)).toList();
    }

    @Override
    public long line() {
        return documents.line();
    }

    @Override
    public long skippedLines() {
        return documents.skippedLines();
    }

    private Found read(Unparsed document) {
        try {
            Variant variant = Headroom.OF_HEAP.during(grading ? document::parseAttempt : document::parse);
            Finding finding = findingOf(variant, document.line());
            return variant.signs().isEmpty() || judging.allowsUnchecked()
                    ? new Found(finding, new OwnRules(variant, judging))
                    : Found.of(finding.refused(refusalOf(variant.signs())));
        } catch (UnreadablePuzzleException refused) {
            return Found.of(Finding.refused(document.line(), String.valueOf(refused.getMessage())));
        }
    }

    /** A stored solution is the answer, but it is never graded for a player: one with entries, or with a puzzle set. */
    private Finding findingOf(Variant variant, long line) {
        boolean isAttempt = grading && (puzzlesComeApart || !variant.values().equals(variant.givens()));
        Board board = isAttempt ? variant.values() : requireNonNullElse(variant.solution(), variant.values());
        Whole puzzle = grading || variant.solution() != null ? new Whole(variant.givens()) : null;
        return new Finding(line, new Whole(board), puzzle, kept.valuesBy(name -> field(name, variant)));
    }

    private static String field(String name, Variant variant) {
        return FIELDS.getOrDefault(name.toLowerCase(Locale.ROOT), none -> "").apply(variant);
    }

    private static String refusalOf(List<Sign> signs) {
        String shown =
                signs.stream().limit(SIGNS_IN_A_MESSAGE).map(Sign::description).collect(Collectors.joining(", "));
        return "the puzzle seems to have rules that cannot be checked: it has " + shown
                + (signs.size() > SIGNS_IN_A_MESSAGE ? " and more" : "")
                + "; use --allow-unchecked to check it under the rules that it does state";
    }
}
