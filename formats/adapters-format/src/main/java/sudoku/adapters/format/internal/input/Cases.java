package sudoku.adapters.format.internal.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.application.Attempt;
import sudoku.application.AttemptCase;
import sudoku.application.BoardCase;
import sudoku.application.Criteria;
import sudoku.application.Source;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.application.signs.RuleHints;
import sudoku.boardtext.Content;
import sudoku.boardtext.Content.Whole;
import sudoku.boardtext.Finding;
import sudoku.domain.Board;

/** Makes a section into a source for either port. Each method is called once for a section. */
public final class Cases {
    private static final String NO_PUZZLE =
            "every attempt needs a puzzle; give one with --puzzle, or name its field with --puzzle-field";

    /** Up to this size, the searches of grading are over in no time. */
    private static final int QUICKLY_GRADED = 9;

    private Cases() {}

    /** For {@code CheckSudoku}. */
    public static Source<BoardCase<Origin>> toCheck(Section section) {
        // A board with no fields needs no origin of its own, as its report has its line.
        Origin shared = new Place(section.heading(), 1, section.kept.reported(List.of()), null);
        Criteria criteria = section.criteria();
        Section.Mapping<BoardCase<Origin>> mapping = new Section.Mapping<>() {
            @Override
            public BoardCase<Origin> of(InputRecord record) {
                return board(section, record);
            }

            @Override
            public BoardCase<Origin> ofWhole(long line, Board board, @Nullable Board puzzle) {
                return new BoardCase<>(shared, new Submission(line, board, puzzle), criteria);
            }
        };
        return section.source(mapping, section.setup.judging.searches());
    }

    /** For {@code GradeAnswers}. Each attempt is judged by the size of its own puzzle. */
    public static Source<AttemptCase<Origin>> toGrade(Section section) {
        return section.source(
                record -> attempt(section, record), section.heading().size() > QUICKLY_GRADED);
    }

    /** Why something is no board, in words. */
    static String cause(Content content) {
        return content instanceof Content.Refused refused ? refused.cause() : ((Content.NoBoard) content).cause();
    }

    private static BoardCase<Origin> board(Section section, InputRecord record) {
        Finding finding = record.finding();
        Origin label = place(section, record);
        if (finding.puzzle() != null && !(finding.puzzle() instanceof Whole)) {
            return unreadable(section, label, "puzzle: " + cause(finding.puzzle()));
        }
        Board puzzle = finding.puzzle() instanceof Whole givens ? givens.board() : null;
        Content offered = puzzle != null && finding.board() instanceof Content.Unsized unsized
                ? unsized.forPuzzle(puzzle)
                : finding.board();
        if (!(offered instanceof Whole whole)) {
            return unreadable(section, label, (puzzle == null ? "" : "answer: ") + cause(offered));
        }
        RuleHints hints = record.hints(whole.board(), section.setup.judging);
        try {
            Criteria criteria = criteria(section, record, whole.board().size(), hints);
            return new BoardCase<>(label, new Submission(finding.line(), whole.board(), puzzle, hints), criteria);
        } catch (IllegalArgumentException unfit) {
            return unreadable(section, label, String.valueOf(unfit.getMessage()));
        }
    }

    private static AttemptCase<Origin> attempt(Section section, InputRecord record) {
        Finding finding = record.finding();
        Origin label = place(section, record);
        if (finding.board() instanceof Content.Refused refused) {
            return unread(section, label, refused.cause());
        }
        if (!(finding.puzzle() instanceof Whole givens)) {
            return unread(section, label, finding.puzzle() == null ? NO_PUZZLE : "puzzle: " + cause(finding.puzzle()));
        }
        Board puzzle = givens.board();
        Content offered = finding.board().forPuzzle(puzzle);
        if (offered instanceof Content.Refused refused) {
            return unread(section, label, refused.cause());
        }
        RuleHints hints = record.hints(puzzle, section.setup.judging);
        Attempt<Origin> attempt = offered instanceof Whole whole
                ? new Attempt.Answered<>(label, puzzle, whole.board(), hints)
                : new Attempt.Unanswered<>(label, puzzle, section.heading().about(cause(offered)), hints);
        try {
            return new AttemptCase<>(attempt, criteria(section, record, puzzle.size(), hints));
        } catch (IllegalArgumentException unfit) {
            return unread(section, label, String.valueOf(unfit.getMessage()));
        }
    }

    /** Throws {@link IllegalArgumentException} if the record cannot be judged as the options ask. */
    private static Criteria criteria(Section section, InputRecord record, int size, RuleHints hints) {
        Variant variant = record.variant();
        return variant == null ? section.setup.judging.criteria(size) : section.setup.variants.criteria(variant, hints);
    }

    private static Origin place(Section section, InputRecord record) {
        Finding finding = record.finding();
        return new Place(section.heading(), finding.line(), section.kept.reported(finding.kept()), record.variant());
    }

    private static BoardCase<Origin> unreadable(Section section, Origin label, String cause) {
        return new BoardCase<>(
                label, new Unreadable(label.line(), section.heading().error(cause)), section.criteria());
    }

    private static AttemptCase<Origin> unread(Section section, Origin label, String cause) {
        return new AttemptCase<>(new Attempt.Unread<>(label, section.heading().error(cause)), section.criteria());
    }
}
