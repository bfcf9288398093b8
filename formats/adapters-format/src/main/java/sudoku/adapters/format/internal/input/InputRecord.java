package sudoku.adapters.format.internal.input;

import org.jspecify.annotations.Nullable;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.application.pairing.Puzzle;
import sudoku.boardtext.Content;
import sudoku.boardtext.Finding;

/**
 * A record that has been read.
 *
 * @param rules those of the variant puzzle that it is or answers; null if the options alone decide
 */
record Found(Finding finding, @Nullable OwnRules rules) implements Pending {
    static Found of(Finding finding) {
        return new Found(finding, null);
    }

    @Override
    public Found read() {
        return this;
    }

    /** As the answer to a puzzle that came apart, whose givens and rules it takes. */
    Found answering(Puzzle<OwnRules> puzzle) {
        if (finding.board() instanceof Content.Refused) {
            return this;
        }
        if (!(puzzle.entry() instanceof Submission givens)) {
            return refused(((Unreadable) puzzle.entry()).error());
        }
        OwnRules ofPuzzle = puzzle.details();
        if (rules != null && ofPuzzle != null && !rules.fitUnder(ofPuzzle)) {
            return refused("its clues are not those of its puzzle");
        }
        Finding answer =
                new Finding(finding.line(), finding.board(), new Content.Whole(givens.board()), finding.kept());
        return new Found(answer, ofPuzzle != null ? ofPuzzle : rules);
    }

    /** With its rules ready for use, or else refused for the reason that they cannot be. */
    Found prepared() {
        String fault = rules == null ? null : rules.prepare();
        return fault == null ? this : refused(fault);
    }

    private Found refused(String cause) {
        return of(finding.refused(cause));
    }
}
