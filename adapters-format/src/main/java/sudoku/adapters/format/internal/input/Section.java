package sudoku.adapters.format.internal.input;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.internal.cells.Alphabet;
import sudoku.adapters.format.internal.dialect.Dialect;
import sudoku.adapters.format.internal.dialect.Framer;
import sudoku.adapters.format.internal.sniff.Options;
import sudoku.adapters.format.internal.sniff.Sniffer;
import sudoku.adapters.format.internal.text.Lines;
import sudoku.application.BoardSource;
import sudoku.application.Criteria;
import sudoku.application.GradeAnswers;
import sudoku.application.Requirement;

/**
 * The boards of one part of an input, which have one size and one layout. For one thread at a time.
 *
 * <p>Nothing meant as a board is dropped: a damaged one is a finding too, and so is the place where the part breaks
 * off.
 */
public final class Section {
    /** Searches are slow and uneven, so small batches keep all cores busy and the reports flowing. */
    private static final int SEARCH_BATCH = 16;

    /** Findings that have been cut from the input, but need not be parsed yet. It is read once, on any thread. */
    @FunctionalInterface
    public interface Batch {
        void readInto(Consumer<Finding> findings);
    }

    private interface Batches {
        @Nullable
        Batch next() throws IOException;
    }

    private final String name;
    private final Criteria criteria;
    private final List<String> symbols;
    private final String choices;
    private final AtomicLong skippedLines = new AtomicLong();
    private final Deque<Finding> parsed = new ArrayDeque<>();
    private final Batches batches;
    private final LongSupplier line;
    private @Nullable PuzzleQueue puzzles;
    private boolean ended;

    Section(String name, Lines lines, Dialect dialect, Options options) throws IOException {
        this.name = name;
        this.criteria = options.criteria(dialect.notation().size());
        this.symbols = dialect.notation().alphabet().symbols();
        this.choices = dialect.describe();
        skippedLines.set(lines.nextLine() - 1);
        Framer framer = Sniffer.framer(lines, dialect);
        this.line = () -> Math.max(framer.line(), lines.nextLine());
        this.batches = () -> {
            Framer.Frame frame = framer.next();
            return frame == null ? null : findings -> frame.readInto(new RoleReader(dialect, findings, skippedLines));
        };
    }

    Section(InputFormat.Boards boards, Options options) {
        options.requireNoFields("arrays", true);
        this.name = "";
        this.criteria = options.criteria(boards.size());
        this.symbols = Alphabet.numbers(boards.size()).symbols();
        this.choices = "";
        this.line = () -> 1;
        this.batches = () -> {
            BoardSource.Batch batch = boards.source().next();
            return batch == null ? null : findings -> batch.read().forEach(entry -> findings.accept(Finding.of(entry)));
        };
    }

    /** Just one fault, such as that of a sheet which must not cost the others their reports. */
    public Section(String name, Finding fault, Options options) {
        this.name = name;
        this.criteria = options.criteria(options.size().orElse(9));
        this.symbols = Alphabet.numbers(criteria.rules().size()).symbols();
        this.choices = "";
        this.line = () -> 1;
        this.batches = () -> {
            ended = true;
            return findings -> findings.accept(fault);
        };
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
        return symbols;
    }

    /** What a user should know of how it is read, or "". */
    public String note() {
        return choices.isEmpty() ? name : place() + choices;
    }

    /** Empty lines, frames, headers, comments and prose. Final once every batch has been read. */
    public long skippedLines() {
        return skippedLines.get();
    }

    public void answer(@Nullable PuzzleQueue queue) {
        puzzles = queue;
    }

    /** As the driven port of {@code CheckSudoku}. */
    public BoardSource boards() {
        Requirement requirement = criteria.requirement();
        boolean searches = requirement != null && requirement.searches();
        return () -> {
            Batch batch = searches ? nextFew() : next();
            return batch == null ? null : () -> read(batch, finding -> finding.toEntry(place()));
        };
    }

    /** As the driven port of {@code GradeAnswers}. Up to 9×9 a search is over in no time. */
    public GradeAnswers.Source<Finding> attempts() {
        return () -> {
            Batch batch = symbols.size() > 9 ? nextFew() : next();
            return batch == null ? null : () -> read(batch, finding -> finding.toAttempt(place()));
        };
    }

    /** The next batch, or null at the end. */
    public @Nullable Batch next() {
        Batch batch = nextAlone();
        return batch == null || puzzles == null ? batch : puzzles.attachTo(batch);
    }

    private @Nullable Batch nextAlone() {
        try {
            return ended ? null : batches.next();
        } catch (IOException | UncheckedIOException broken) {
            ended = true;
            if (puzzles != null) {
                puzzles.loseStep();
            }
            Throwable cause =
                    broken instanceof UncheckedIOException unchecked ? requireNonNull(unchecked.getCause()) : broken;
            Finding last = Finding.unreadable(line.getAsLong(), cause.getMessage() + "; reading stops here", List.of());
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
        return few::forEach;
    }

    private static <T> List<T> read(Batch batch, Function<Finding, T> convert) {
        List<T> read = new ArrayList<>();
        batch.readInto(finding -> read.add(convert.apply(finding)));
        return read;
    }
}
