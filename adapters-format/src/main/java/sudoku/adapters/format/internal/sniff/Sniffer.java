package sudoku.adapters.format.internal.sniff;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.cells.Alphabet;
import sudoku.adapters.format.internal.cells.Notation;
import sudoku.adapters.format.internal.dialect.Dialect;
import sudoku.adapters.format.internal.dialect.Dialect.Layout;
import sudoku.adapters.format.internal.dialect.Framer;
import sudoku.adapters.format.internal.dialect.Roles;
import sudoku.adapters.format.internal.dialect.SkipGuard;
import sudoku.adapters.format.internal.dialect.Table;
import sudoku.adapters.format.internal.grids.GridFramer;
import sudoku.adapters.format.internal.json.DocumentFramer;
import sudoku.adapters.format.internal.json.JsonLinesFramer;
import sudoku.adapters.format.internal.records.RecordFramer;
import sudoku.adapters.format.internal.text.Block;
import sudoku.adapters.format.internal.text.Lines;
import sudoku.adapters.format.internal.text.Span;

/**
 * Decides the dialect of an input from its head. It reads a sample with the real framers and the real scanner, in each
 * layout and notation that could fit, and keeps the reading that finds most. Then it names the header and the roles.
 */
public final class Sniffer {
    /** The names of the layouts, as {@code --format} takes them. */
    public static final List<String> FORMATS = List.of("records", "grids", "json");

    /** These lines nearly always decide. The rest of the head is read only if they leave a doubt. */
    private static final int FIRST_LINES = 64;

    /** The likeliest first, since a clear reading ends the search. */
    private static final int[] SIZES = {9, 4, 6, 16, 12, 25};

    private final Lines lines;
    private final Options options;
    private boolean json;

    private Sniffer(Lines lines, Options options) {
        this.lines = lines;
        this.options = options;
    }

    /**
     * The dialect, or null if there is no board. Lines that may be skipped are taken from before the first board.
     *
     * @throws IOException if the input is no text, or cannot be read as far as a board
     * @throws IllegalArgumentException if the options do not fit it
     */
    public static @Nullable Dialect sniff(Lines lines, Options options) throws IOException {
        lines.readMore();
        BinaryData.refuse(lines.head());
        return new Sniffer(lines, options).sniff();
    }

    /** The framer that goes with a dialect. */
    public static Framer framer(Lines lines, Dialect dialect) throws IOException {
        return switch (dialect.layout()) {
            case RECORDS -> new RecordFramer(lines, dialect);
            case GRIDS -> new GridFramer(lines, dialect);
            case JSON_LINES -> new JsonLinesFramer(lines, dialect);
            case JSON -> new DocumentFramer(lines.stream(false), lines.nextLine(), dialect);
        };
    }

    private @Nullable Dialect sniff() throws IOException {
        while (true) {
            json = json
                    || (!options.format().equals("records")
                            && !options.format().equals("grids")
                            && JsonStart.skipTo(lines, options));
            if (!json && options.format().equals("json")) {
                throw new IOException("--format names JSON, but the input does not start with a JSON list or object");
            }
            if (!json && lines.peek(1) == null) {
                return null;
            }
            Trial best = bestReading(FIRST_LINES);
            boolean fewLines = lines.atHand(FIRST_LINES + 1).count() <= FIRST_LINES;
            if (!best.isClear() && !fewLines) {
                best = bestReading(Lines.HEAD_BYTES);
            }
            // The first board may be longer than the head, and a pipe may pause before it has shown enough.
            boolean longRecords = fewLines || json || lines.head().contains('"');
            if ((lines.isPaused() ? !best.isSettled() : best.boards == 0 && longRecords) && lines.readMore()) {
                continue;
            }
            if (best.entries > 0 || json) {
                try {
                    return withRoles(best);
                } catch (RoleChooser.NoSuchField missing) {
                    // The key may stand at the end of an outer object.
                    if (best.dialect.layout() != Layout.JSON || lines.isPaused() || !lines.readMore()) {
                        throw missing;
                    }
                }
            } else if (!skipProse()) {
                return null;
            }
        }
    }

    private boolean skipProse() throws IOException {
        Block prose = lines.peek(Lines.HEAD_BYTES);
        if (prose == null) {
            return false;
        }
        // The last lines may be a header, or the first rows of a grid.
        lines.take(prose, prose.isLast() ? prose.count() : Math.max(prose.count() - SkipGuard.LONGEST_RUN / 2, 1));
        lines.readMore();
        return true;
    }

    private Trial bestReading(int mostLines) throws IOException {
        int count = json ? mostLines : TableSniffer.linesOfWholeRecords(lines.atHand(Lines.HEAD_BYTES), mostLines);
        Trial best = null;
        boolean sawBoard = false;
        for (int size : options.size > 0 ? new int[] {options.size} : SIZES) {
            for (Alphabet alphabet : Alphabets.candidates(size, options)) {
                Dialect dialect = new Dialect(
                        Layout.RECORDS,
                        new Notation(alphabet, options.sizeSetBy, options.grading),
                        Table.NONE,
                        RoleChooser.fromOptions(options),
                        options.bandRows(size));
                Trial trial = json ? bestOfJson(dialect, count) : bestOfText(dialect, count);
                sawBoard |= trial.otherSize || trial.boards > 0 || trial.entries > 1;
                if (best == null || (trial.votes() > best.votes() && Alphabets.fits(trial))) {
                    best = trial;
                }
            }
            // Sixteen JSON rows of low values may be one sparse board, which only that size can show.
            if (requireNonNull(best).isClear()
                    ? !(json && size < 16 && best.dialect.notation().size() == 4)
                    : size == 4 && !sawBoard) {
                break;
            }
        }
        return requireNonNull(best);
    }

    private Trial bestOfText(Dialect dialect, int count) throws IOException {
        Trial records = options.format().equals("grids") ? null : TableSniffer.best(lines, count, dialect);
        if (records != null && (options.format().equals("records") || records.isClear() || records.named)) {
            return records;
        }
        Trial grids = Trial.of(lines.sample(count), dialect.with(Layout.GRIDS));
        boolean tidier = records != null
                && records.score == 0
                && grids.entries > 0
                && (records.entries == 0 || grids.entries < records.entries);
        return records == null || grids.score > records.score || tidier ? grids : records;
    }

    private Trial bestOfJson(Dialect dialect, int count) throws IOException {
        Trial byLine = Trial.of(lines.sample(count), dialect.with(Layout.JSON_LINES));
        if (byLine.entries > 0 && byLine.broken == 0) {
            return byLine;
        }
        Span head = lines.head();
        Trial whole = Trial.of(
                new Lines(new ByteArrayInputStream(head.bytes(), 0, head.length())), dialect.with(Layout.JSON));
        boolean mostlyLines = byLine.entries > 0 && 2 * byLine.broken <= byLine.entries && whole.broken > 0;
        return mostlyLines
                        && byLine.score >= Math.min(whole.score, 1)
                        && byLine.entries >= Math.min(whole.entries, count)
                ? byLine
                : whole;
    }

    private Dialect withRoles(Trial best) throws IOException {
        Dialect dialect = Alphabets.asFound(best.dialect, options);
        if (dialect.layout() == Layout.GRIDS) {
            options.requireNoFields("grids", false);
            return dialect.with(Roles.NONE);
        }
        return dialect.with(RoleChooser.choose(best, options));
    }
}
