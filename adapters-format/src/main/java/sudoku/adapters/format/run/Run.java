package sudoku.adapters.format.run;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.internal.input.Finding;
import sudoku.adapters.format.internal.input.Input;
import sudoku.adapters.format.internal.input.PuzzleQueue;
import sudoku.adapters.format.internal.input.Section;
import sudoku.adapters.format.internal.sniff.Options;
import sudoku.adapters.format.internal.sniff.Sniffer;
import sudoku.adapters.format.read.CheckOptions;
import sudoku.adapters.format.read.InputException;
import sudoku.adapters.format.write.Output;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;
import sudoku.application.Unreadable;

/**
 * One command or request: it opens inputs, pairs them with puzzles, calls a port, and writes the reports. An adapter
 * parses the options, hands over streams and maps the {@link Outcome}. For one thread at a time.
 *
 * <p>Whatever the user got wrong is thrown as {@link InputException}. The caller closes its streams.
 */
public abstract sealed class Run implements AutoCloseable permits CheckRun, GradeRun {
    /** How a run ended. */
    public enum Outcome {
        PASSED,
        FAILED,
        /** Something could not be read or graded. */
        TROUBLED
    }

    /**
     * Where the reports go.
     *
     * @param errors takes the unreadable boards that a format has no place for
     * @param progress takes the number of reports after each batch
     * @param withTotals whether summary lines follow the JSON reports
     * @param tooLateToRefuse whether the reply has begun, so that a mistake can only be a report
     */
    public record Destination(
            OutputStream out,
            boolean colour,
            Consumer<String> errors,
            IntConsumer progress,
            boolean withTotals,
            BooleanSupplier tooLateToRefuse) {}

    final Output output;
    final boolean totalsOnly;
    final Options options;
    private final Collection<InputFormat> formats;
    private @Nullable Input answers;
    private @Nullable Input puzzleInput;
    private @Nullable PuzzleQueue puzzles;
    private long skippedLines;

    Run(Collection<InputFormat> formats, Map<String, String> values, boolean grading) {
        this.formats = formats;
        this.options = refusing(() -> new Options(values, grading));
        Output[] outputs = grading ? new Output[] {Output.TEXT, Output.JSON, Output.CSV} : Output.values();
        this.output = CheckOptions.choice("output", values.getOrDefault("output", "text"), outputs);
        this.totalsOnly = CheckOptions.flag(values, "summary");
        if (!options.format().isEmpty()) {
            CheckOptions.choice("format", options.format(), formatNames(formats).toArray());
        }
    }

    /** The options go by the command line's names, and {@code regions} is the labels themselves. */
    public static Run checking(CheckSudoku port, Collection<InputFormat> formats, Map<String, String> options) {
        return new CheckRun(port, formats, options);
    }

    public static Run grading(GradeAnswers port, Collection<InputFormat> formats, Map<String, String> options) {
        return new GradeRun(port, formats, options);
    }

    /** What {@code --format} takes. */
    public static List<String> formatNames(Collection<InputFormat> formats) {
        List<String> names = new ArrayList<>(Sniffer.FORMATS);
        formats.forEach(format -> names.add(format.name()));
        return names;
    }

    /** Whether a single board may take seconds. */
    public boolean searches() {
        return options.searches();
    }

    /** Comes before any input is opened. */
    public abstract void writeTo(Destination destination);

    /** The puzzles that the boards of all inputs answer. */
    public Run readPuzzles(InputStream in) {
        Input input = refusing(() -> new Input(in, formats, options.forPuzzles()));
        puzzleInput = input;
        puzzles = refusing(() -> new PuzzleQueue(input));
        return this;
    }

    /** Looks at the head of an input, which shows most mistakes. What it returns reports on all its boards. */
    public Runnable open(String source, InputStream in) {
        Input input = openAnswers(in);
        Section first = next(input);
        return () -> {
            long count = 0;
            for (Section section = first; section != null; section = next(input)) {
                count += report(source, section);
                skippedLines += section.skippedLines();
            }
            skippedLines += input.skippedLines();
            requireAny(count);
        };
    }

    /** Reads an input that must hold one board. What it returns reports on that. */
    public Runnable openOne(String source, InputStream in) {
        Input input = openAnswers(in);
        List<Runnable> reports = new ArrayList<>();
        for (Section section = next(input); section != null; section = reports.size() < 2 ? next(input) : null) {
            Section own = section;
            for (Section.Batch batch = own.next(); batch != null; batch = reports.size() < 2 ? own.next() : null) {
                batch.readInto(finding -> reports.add(prepare(source, own, finding)));
            }
        }
        requireAny(reports.size());
        if (reports.size() > 1) {
            throw new InputException(
                    "several boards; send them to " + (options.isGrading() ? "grade" : "check") + "/batch");
        }
        requireNoPuzzleLeft(() -> false);
        return reports.get(0);
    }

    /** For an input that is lost, whole or in part: the boards after it cannot be told their puzzles. */
    public void loseInput() {
        if (puzzles != null) {
            puzzles.loseStep();
        }
    }

    /** After the last input: refuses puzzles that are left over or, too late for that, reports them. */
    public Run requireNoPuzzleLeft(BooleanSupplier tooLateToRefuse) {
        Unreadable surplus = puzzles == null ? null : puzzles.leftOver().orElse(null);
        if (surplus != null && !tooLateToRefuse.getAsBoolean()) {
            throw new InputException(surplus.error());
        }
        if (surplus != null) {
            report("puzzle", Section.of("", surplus, options));
        }
        return this;
    }

    /** Writes the totals, where the format has them. */
    public Outcome finish() {
        return finish(skippedLines);
    }

    abstract Outcome finish(long skipped);

    /** Sends a part through the port, and returns how many reports that gave. */
    abstract long report(String source, Section section);

    /** Refuses a single finding that cannot be read, or returns what sends it through the port. */
    abstract Runnable prepare(String source, Section section, Finding finding);

    static InputException refusal(long line, String cause) {
        return new InputException("line " + line + ": " + cause);
    }

    private Input openAnswers(InputStream in) {
        close(answers);
        answers = null;
        Input input =
                refusing(() -> new Input(in, formats, puzzles == null ? options : options.forAnswers(puzzles.size())));
        answers = input;
        return input;
    }

    private @Nullable Section next(Input input) {
        Section section = refusing(() -> Optional.ofNullable(input.next())).orElse(null);
        if (section != null) {
            section.answer(puzzles);
        }
        return section;
    }

    private static void requireAny(long boards) {
        if (boards == 0) {
            throw new InputException(Input.NO_BOARD);
        }
    }

    private interface Step<T> {
        T take() throws IOException;
    }

    private static <T> T refusing(Step<T> step) {
        try {
            return step.take();
        } catch (IOException | IllegalArgumentException refused) {
            throw new InputException(String.valueOf(refused.getMessage()));
        }
    }

    private static void close(@Nullable Input input) {
        try {
            if (input != null) {
                input.close();
            }
        } catch (IOException e) {
            throw new IllegalStateException("cannot remove a temporary file", e);
        }
    }

    /** Frees what the formats took, such as temporary files. */
    @Override
    public void close() {
        close(answers);
        close(puzzleInput);
    }
}
