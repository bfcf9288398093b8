package sudoku.adapters.format.internal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Origin;
import sudoku.application.Attempt;
import sudoku.application.AttemptCase;
import sudoku.application.BoardCase;
import sudoku.application.BoardSource;
import sudoku.application.CaseSource;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.UniformCases;
import sudoku.application.Unreadable;
import sudoku.boardtext.BoardText.Batch;
import sudoku.boardtext.Content;
import sudoku.boardtext.Content.Whole;
import sudoku.boardtext.Finding;
import sudoku.boardtext.FindingSink;
import sudoku.domain.Board;

/** Makes a section into a source for either port. Each method is called once for a section. */
public final class Cases {
    private static final String NO_PUZZLE =
            "every attempt needs a puzzle; give one with --puzzle, or name its field with --puzzle-field";

    /** Up to this size, the searches of grading are over in no time. */
    private static final int QUICKLY_GRADED = 9;

    private static final int USUAL_BATCH = 4096;

    private Cases() {}

    /** For {@code CheckSudoku}. Boards need labels of their own only if fields are kept. */
    public static CaseSource<BoardCase<Origin>> toCheck(Section section) {
        if (!section.kept.areReported()) {
            return new UniformCases<>(new Place(section.heading(), 1, List.of()), boards(section), section.criteria());
        }
        return each(
                section,
                section.judging.searches(),
                finding ->
                        new BoardCase<>(place(section, finding), entry(section.place, finding), section.criteria()));
    }

    /** For {@code GradeAnswers}. Each attempt is judged by the size of its own puzzle. */
    public static CaseSource<AttemptCase<Origin>> toGrade(Section section) {
        return each(section, section.heading().size() > QUICKLY_GRADED, finding -> attempt(section, finding));
    }

    /** The boards alone. */
    public static BoardSource boards(Section section) {
        boolean searches = section.judging.searches();
        return () -> {
            Batch batch = searches ? section.nextFew() : section.next();
            if (batch == null) {
                return null;
            }
            return () -> {
                List<Entry> entries = searches ? new ArrayList<>() : new ArrayList<>(USUAL_BATCH);
                batch.readInto(new EntrySink(entries, section.place));
                return entries;
            };
        };
    }

    /** Why something is no board, in words. */
    static String cause(Content content) {
        return content instanceof Content.Refused refused ? refused.cause() : ((Content.NoBoard) content).cause();
    }

    private static <C> CaseSource<C> each(Section section, boolean searches, Function<Finding, C> toCase) {
        return () -> {
            Batch batch = searches ? section.nextFew() : section.next();
            if (batch == null) {
                return null;
            }
            return () -> {
                List<C> cases = new ArrayList<>();
                batch.readInto(finding -> cases.add(toCase.apply(finding)));
                return cases;
            };
        };
    }

    private static Origin place(Section section, Finding finding) {
        return new Place(section.heading(), finding.line(), section.kept.reported(finding));
    }

    private static Entry entry(String place, Finding finding) {
        Content puzzle = finding.puzzle();
        if (puzzle != null && !(puzzle instanceof Whole)) {
            return new Unreadable(finding.line(), place + "puzzle: " + cause(puzzle));
        }
        if (finding.board() instanceof Whole whole) {
            return new Submission(finding.line(), whole.board(), puzzle instanceof Whole givens ? givens.board() : null);
        }
        return new Unreadable(finding.line(), place + (puzzle == null ? "" : "answer: ") + cause(finding.board()));
    }

    private static AttemptCase<Origin> attempt(Section section, Finding finding) {
        Origin label = place(section, finding);
        if (finding.board() instanceof Content.Refused refused) {
            return unread(section, label, refused.cause());
        }
        if (!(finding.puzzle() instanceof Whole givens)) {
            return unread(section, label, finding.puzzle() == null ? NO_PUZZLE : "puzzle: " + cause(finding.puzzle()));
        }
        Board puzzle = givens.board();
        Content offered = finding.board().forPuzzleOf(puzzle.size());
        if (offered instanceof Content.Refused refused) {
            return unread(section, label, refused.cause());
        }
        Attempt<Origin> attempt = offered instanceof Whole whole
                ? new Attempt.Answered<>(label, puzzle, whole.board())
                : new Attempt.Unanswered<>(label, puzzle, section.place + cause(offered));
        try {
            return new AttemptCase<>(attempt, section.judging.criteria(puzzle.size()));
        } catch (IllegalArgumentException unfitSize) {
            return unread(section, label, String.valueOf(unfitSize.getMessage()));
        }
    }

    private static AttemptCase<Origin> unread(Section section, Origin label, String cause) {
        return new AttemptCase<>(new Attempt.Unread<>(label, section.place + cause), section.criteria());
    }

    private record EntrySink(List<Entry> entries, String place) implements FindingSink {
        @Override
        public void accept(Finding finding) {
            entries.add(entry(place, finding));
        }

        @Override
        public void acceptWhole(long line, Board board, @Nullable Board puzzle) {
            entries.add(new Submission(line, board, puzzle));
        }
    }
}
