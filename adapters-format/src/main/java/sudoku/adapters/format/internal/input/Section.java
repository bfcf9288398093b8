package sudoku.adapters.format.internal.input;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.internal.dialect.Dialect;
import sudoku.adapters.format.internal.dialect.Framer;
import sudoku.adapters.format.internal.sniff.Options;
import sudoku.adapters.format.internal.sniff.Sniffer;
import sudoku.application.Attempt;
import sudoku.application.BoardSource;
import sudoku.application.Criteria;
import sudoku.application.Entry;
import sudoku.application.GradeAnswers;
import sudoku.application.Requirement;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.domain.Board;

/**
 * The boards of one part of an input, which have one size and one layout. For one thread at a time.
 *
 * <p>Nothing meant as a board is dropped: a damaged one is a finding too, and so is the place where the part breaks
 * off.
 */
public final class Section {
    /** Searches are slow and uneven, so small batches keep all cores busy and the reports flowing. */
    private static final int SEARCH_BATCH = 16;

    private static final int USUAL_BATCH = 4096;

    /** Findings that have been cut from the input, but need not be parsed yet. It is read once, on any thread. */
    @FunctionalInterface
    public interface Batch {
        void readInto(FindingSink findings);

        static Batch of(List<Finding> parsed) {
            return findings -> parsed.forEach(findings::accept);
        }
    }

    private final String name;
    private final Framer framer;
    private final Dialect dialect;
    private final Criteria criteria;
    private final AtomicLong skippedLines = new AtomicLong();
    private final Deque<Finding> parsed = new ArrayDeque<>();
    private @Nullable PuzzleQueue puzzles;
    private boolean ended;

    /** Whether its one finding stands for an unknown number of boards. */
    private boolean isLost;

    Section(String name, Framer framer, Dialect dialect, Options options) {
        this.name = name;
        this.framer = framer;
        this.dialect = dialect;
        this.criteria = options.criteria(dialect.notation().size());
        skippedLines.set(framer.line() - 1);
    }

    static Section of(String name, InputFormat.Boards boards, Options options) {
        return new Section(name, new BoardsFramer(boards.source()), Sniffer.ofNumbers(boards.size(), options), options);
    }

    /** Just one fault, such as that of a sheet which must not cost the others their reports. */
    public static Section of(String name, Unreadable fault, Options options) {
        Iterator<BoardSource.Batch> once =
                List.<BoardSource.Batch>of(() -> List.of(fault)).iterator();
        BoardSource source = () -> once.hasNext() ? once.next() : null;
        Section section = of(name, new InputFormat.Boards(options.size().orElse(9), source), options);
        section.isLost = true;
        return section;
    }

    /** What goes before an error: the name of the part, if it has one. */
    public String place() {
        return name.isEmpty() ? "" : name + ": ";
    }

    public Criteria criteria() {
        return criteria;
    }

    /** How it writes the values from 1 to n. */
    public List<String> symbols() {
        return dialect.notation().alphabet().symbols();
    }

    /** What a user should know of how it is read, or "". */
    public String note() {
        return dialect.describe().isEmpty() ? name : place() + dialect.describe();
    }

    /** Empty lines, frames, headers, comments and prose. Final once every batch has been read. */
    public long skippedLines() {
        return skippedLines.get();
    }

    public void answer(@Nullable PuzzleQueue queue) {
        puzzles = queue;
        if (isLost && queue != null) {
            queue.loseStep();
        }
    }

    /** As the driven port of {@code CheckSudoku}. */
    public BoardSource boards() {
        Requirement requirement = criteria.requirement();
        boolean searches = requirement != null && requirement.searches();
        String place = place();
        return () -> {
            Batch batch = searches ? nextFew() : next();
            return batch == null
                    ? null
                    : () -> {
                        List<Entry> entries = new ArrayList<>(searches ? SEARCH_BATCH : USUAL_BATCH);
                        batch.readInto(new EntrySink(entries, place));
                        return entries;
                    };
        };
    }

    /** As the driven port of {@code GradeAnswers}. Up to 9×9 its searches are over in no time. */
    public GradeAnswers.Source<Finding> attempts() {
        String place = place();
        return () -> {
            Batch batch = symbols().size() > 9 ? nextFew() : next();
            return batch == null
                    ? null
                    : () -> {
                        List<Attempt<Finding>> attempts = new ArrayList<>();
                        batch.readInto(finding -> attempts.add(finding.toAttempt(place)));
                        return attempts;
                    };
        };
    }

    /** The next batch, or null at the end. */
    public @Nullable Batch next() {
        Batch batch = ended ? null : nextAlone();
        return batch == null || puzzles == null ? batch : puzzles.attachTo(batch);
    }

    private @Nullable Batch nextAlone() {
        try {
            Framer.Frame frame = framer.next();
            return frame == null ? null : findings -> frame.readInto(new RoleReader(dialect, findings, skippedLines));
        } catch (IOException broken) {
            ended = true;
            if (puzzles != null) {
                puzzles.loseStep();
            }
            Finding last = Finding.unreadable(framer.line(), broken.getMessage() + "; reading stops here");
            return findings -> findings.accept(last);
        }
    }

    private @Nullable Batch nextFew() {
        while (parsed.isEmpty()) {
            Batch batch = next();
            if (batch == null) {
                return null;
            }
            batch.readInto(parsed::add);
        }
        List<Finding> few = new ArrayList<>();
        while (few.size() < SEARCH_BATCH && !parsed.isEmpty()) {
            few.add(parsed.remove());
        }
        return Batch.of(few);
    }

    private record EntrySink(List<Entry> entries, String place) implements FindingSink {
        @Override
        public void accept(Finding finding) {
            entries.add(finding.toEntry(place));
        }

        @Override
        public void acceptWhole(long line, Board board, @Nullable Board puzzle) {
            entries.add(new Submission(line, board, puzzle));
        }
    }
}
