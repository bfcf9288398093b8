package sudoku.adapters.format.internal.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.adapters.format.internal.documents.read.Unparsed;
import sudoku.adapters.format.internal.options.Judging;
import sudoku.application.Criteria;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.application.pairing.Puzzle;
import sudoku.application.signs.RuleHints;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.Content;
import sudoku.boardtext.Content.Whole;
import sudoku.boardtext.Finding;
import sudoku.domain.Board;

/** Reads the variant puzzles of one request, wherever they stand, and prepares their rules. Thread-safe. */
final class Variants {
    private final Judging judging;
    private final Allowance allowance;

    /** Many answers in a row often share their puzzle, which is then prepared once. */
    private volatile @Nullable Prepared last;

    /** Has the criteria, or else the reason that the clues cannot be used. */
    private record Prepared(Variant variant, @Nullable Criteria criteria, String fault) {}

    Variants(Judging judging, Allowance allowance) {
        this.judging = judging;
        this.allowance = allowance;
    }

    /** A record of the text reader. If a field holds a link or a document, that gives it its puzzle and its rules. */
    InputRecord read(Finding finding, boolean grading) {
        InputRecord plain = InputRecord.of(finding);
        try {
            if (finding.board() instanceof Content.Document alone) {
                return ofDocument(parse(Unparsed.of(finding.line(), alone.text()), grading), finding, grading);
            }
            if (finding.puzzle() instanceof Content.Document puzzle) {
                Variant variant = parse(Unparsed.of(finding.line(), puzzle.text()), false);
                return plain.answering(variant.givens(), variant, hintsOf(variant));
            }
            return plain;
        } catch (IllegalArgumentException refused) {
            return plain.refused("puzzle: " + refused.getMessage());
        }
    }

    /** Throws {@link UnreadablePuzzleException}, or {@link IllegalArgumentException} if the options set other boxes. */
    Variant parse(Unparsed document, boolean grading) {
        judging.requireNoBoxes();
        return Headroom.OF_HEAP.during(grading ? document::parseAttempt : document::parse);
    }

    /**
     * A document that stands alone. To check, a stored solution is its answer; grading never takes that for the attempt.
     *
     * @param place has its line and its other fields
     */
    InputRecord ofDocument(Variant variant, Finding place, boolean grading) {
        Board solution = variant.solution();
        Whole board = new Whole(grading || solution == null ? variant.values() : solution);
        Whole puzzle = grading || solution != null ? new Whole(variant.givens()) : null;
        Finding finding = new Finding(place.line(), board, puzzle, place.kept(), place.otherRules());
        return new InputRecord(finding, variant, hintsOf(variant));
    }

    /** A board as the answer to a puzzle from another input, whose givens and rules it takes. */
    InputRecord answering(InputRecord answer, Puzzle<Variant> puzzle) {
        if (answer.finding().board() instanceof Content.Refused) {
            return answer;
        }
        if (!(puzzle.entry() instanceof Submission givens)) {
            return answer.refused(((Unreadable) puzzle.entry()).error());
        }
        Variant own = answer.variant();
        Variant ofPuzzle = puzzle.details();
        try {
            if (own != null
                    && ofPuzzle != null
                    && !own.clues().isEmpty()
                    && !prepared(ofPuzzle).equals(prepared(own))) {
                return answer.refused("its clues are not those of its puzzle");
            }
        } catch (IllegalArgumentException tooCostly) {
            return answer.refused(String.valueOf(tooCostly.getMessage()));
        }
        return answer.answering(givens.board(), ofPuzzle != null ? ofPuzzle : own, givens.hints());
    }

    /** Throws {@link IllegalArgumentException} if its clues cannot be prepared, or the options do not fit it. */
    Criteria criteria(Variant variant, RuleHints hints) {
        // Preparing clues is costly and may fail, so it is left out where they will not be used.
        return hints.barKnownRules() ? judging.criteria(variant.grid(), List.of(), () -> {}) : prepared(variant);
    }

    @SuppressWarnings("ReferenceEquality") // comparing two puzzles would cost as much as preparing one
    private Criteria prepared(Variant variant) {
        Prepared known = last;
        if (known == null || known.variant() != variant) {
            known = prepare(variant);
            last = known;
        }
        if (known.criteria() == null) {
            throw new IllegalArgumentException(known.fault());
        }
        return known.criteria();
    }

    private Prepared prepare(Variant variant) {
        Runnable beforeLongWork = () -> Headroom.OF_HEAP.stepOut(allowance::prepareClues);
        try {
            return new Prepared(
                    variant,
                    Headroom.OF_HEAP.during(() -> judging.criteria(variant.grid(), variant.clues(), beforeLongWork)),
                    "");
        } catch (IllegalArgumentException refused) {
            return new Prepared(variant, null, String.valueOf(refused.getMessage()));
        }
    }

    private RuleHints hintsOf(Variant variant) {
        return new RuleHints(
                variant.signs(),
                BoardText.mayStateRule(variant.prose()),
                variant.solution(),
                variant.givens(),
                judging.allowsUnchecked());
    }
}
