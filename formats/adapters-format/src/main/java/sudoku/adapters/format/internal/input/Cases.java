package sudoku.adapters.format.internal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.application.Attempt;
import sudoku.application.AttemptCase;
import sudoku.application.BoardCase;
import sudoku.application.BoardSource;
import sudoku.application.Entry;
import sudoku.application.Source;
import sudoku.application.Submission;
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

    /** For {@code CheckSudoku}. Boards need labels of their own only if fields are kept, or for variants. */
    public static Source<BoardCase<Origin>> toCheck(Section section) {
        if (!section.kept.areReported() && !section.hasVariants()) {
            Origin origin = new Place(section.heading(), 1, List.of(), null);
            BoardSource boards = boards(section);
            return () -> {
                BoardSource.Batch batch = boards.next();
                return batch == null
                        ? null
                        : () -> batch.read().stream()
                                .map(entry -> new BoardCase<>(origin, entry, section.criteria()))
                                .toList();
            };
        }
        return each(
                section,
                section.judging.searches(),
                found -> new BoardCase<>(
                        place(section, found),
                        entry(section.place, found.finding()),
                        found.rules() == null
                                ? section.criteria()
                                : found.rules().criteria()));
    }

    /** For {@code GradeAnswers}. Each attempt is judged by the size of its own puzzle. */
    public static Source<AttemptCase<Origin>> toGrade(Section section) {
        return each(section, section.heading().size() > QUICKLY_GRADED, found -> attempt(section, found));
    }

    /** The boards alone, of a section that has no variants. */
    public static BoardSource boards(Section section) {
        if (section.judging.searches()) {
            Source<Entry> few = each(section, true, found -> entry(section.place, found.finding()));
            return () -> {
                Source.Batch<Entry> batch = few.next();
                return batch == null ? null : batch::read;
            };
        }
        return () -> {
            Batch batch = section.next();
            if (batch == null) {
                return null;
            }
            return () -> {
                List<Entry> entries = new ArrayList<>(USUAL_BATCH);
                batch.readInto(new EntrySink(entries, section.place));
                return entries;
            };
        };
    }

    /** Why something is no board, in words. */
    static String cause(Content content) {
        return content instanceof Content.Refused refused ? refused.cause() : ((Content.NoBoard) content).cause();
    }

    private static <C> Source<C> each(Section section, boolean searches, Function<Found, C> toCase) {
        if (searches || section.hasVariants()) {
            return () -> {
                List<Pending> few = section.nextFew();
                return few == null
                        ? null
                        : () -> few.stream()
                                .map(Pending::read)
                                .map(Found::prepared)
                                .map(toCase)
                                .toList();
            };
        }
        return () -> {
            Batch batch = section.next();
            if (batch == null) {
                return null;
            }
            return () -> {
                List<C> cases = new ArrayList<>();
                batch.readInto(finding -> cases.add(toCase.apply(Found.of(finding))));
                return cases;
            };
        };
    }

    private static Origin place(Section section, Found found) {
        Variant variant = found.rules() == null ? null : found.rules().variant;
        return new Place(section.heading(), found.finding().line(), section.kept.reported(found.finding()), variant);
    }

    private static Entry entry(String place, Finding finding) {
        Content puzzle = finding.puzzle();
        if (puzzle != null && !(puzzle instanceof Whole)) {
            return new Unreadable(finding.line(), place + "puzzle: " + cause(puzzle));
        }
        if (finding.board() instanceof Whole whole) {
            return new Submission(
                    finding.line(), whole.board(), puzzle instanceof Whole givens ? givens.board() : null);
        }
        return new Unreadable(finding.line(), place + (puzzle == null ? "" : "answer: ") + cause(finding.board()));
    }

    private static AttemptCase<Origin> attempt(Section section, Found found) {
        Finding finding = found.finding();
        Origin label = place(section, found);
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
        Attempt<Origin> attempt = offered instanceof Whole whole
                ? new Attempt.Answered<>(label, puzzle, whole.board())
                : new Attempt.Unanswered<>(label, puzzle, section.place + cause(offered));
        if (found.rules() != null) {
            return new AttemptCase<>(attempt, found.rules().criteria());
        }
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
