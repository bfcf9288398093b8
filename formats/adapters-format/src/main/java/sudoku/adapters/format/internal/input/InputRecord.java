package sudoku.adapters.format.internal.input;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.adapters.format.internal.options.Judging;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.signs.RuleHints;
import sudoku.application.signs.Sign;
import sudoku.boardtext.Content;
import sudoku.boardtext.Content.Whole;
import sudoku.boardtext.Finding;
import sudoku.boardtext.OtherRules;
import sudoku.domain.Board;

/**
 * A record that has been read. Its finding holds no document any more.
 *
 * @param variant the variant puzzle that it is or answers; null if the options alone give its rules
 * @param puzzleHints those of that variant, and of its puzzle's record in another input
 */
record InputRecord(Finding finding, @Nullable Variant variant, RuleHints puzzleHints) {
    static InputRecord of(Finding finding) {
        return new InputRecord(finding, null, RuleHints.NONE);
    }

    InputRecord refused(String cause) {
        return of(finding.refused(cause));
    }

    /** The same board as the answer to a puzzle. */
    InputRecord answering(Board puzzle, @Nullable Variant ofPuzzle, RuleHints hints) {
        Finding answer =
                new Finding(finding.line(), finding.board(), new Whole(puzzle), finding.kept(), finding.otherRules());
        return new InputRecord(answer, ofPuzzle, isNone(puzzleHints) ? hints : hints.and(puzzleHints));
    }

    /** All that speaks of other rules: in its own fields, and in its puzzle. */
    RuleHints hints(Board puzzle, Judging judging) {
        OtherRules own = finding.otherRules();
        if (own.stated().isEmpty() && !own.hasText() && own.storedSolution() == null) {
            return puzzleHints;
        }
        List<Sign> signs = own.stated().stream()
                .map(name -> new Sign(
                        name,
                        "the field " + Wording.quote(name)
                                + (name.toLowerCase(Locale.ROOT).matches("diagonals?")
                                        ? ", which --diagonal would check"
                                        : "")))
                .toList();
        // Beside a reply, a field such as "answer" may be what was taken from it, so the puzzle's own solution wins.
        Content stored = puzzleHints.storedSolution() == null ? own.storedSolution() : null;
        Board solution = stored != null && stored.forPuzzle(puzzle) instanceof Whole whole ? whole.board() : null;
        return new RuleHints(signs, own.hasText(), solution, null, judging.allowsUnchecked()).and(puzzleHints);
    }

    private static boolean isNone(RuleHints hints) {
        return hints.signs().isEmpty() && !hints.hasText() && hints.storedSolution() == null;
    }
}
