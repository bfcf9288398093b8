package sudoku.boardtext.internal.sniff;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Dialect.Layout;
import sudoku.boardtext.internal.dialect.SkipGuard;
import sudoku.boardtext.internal.dialect.Table;
import sudoku.boardtext.internal.json.FieldPaths;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;

/**
 * Decides the dialect of an input from its head. It reads a sample with the real framers and the real scanner, in each
 * layout and notation that could fit, and keeps the reading that finds most. Then it chooses the roles of the fields.
 */
public final class Sniffer {
    /** The names of the layouts, as {@code --format} takes them. */
    public static final List<String> FORMATS = List.of("records", "grids", "json");

    /** These lines nearly always decide. The rest of the head is read only if they leave a doubt. */
    private static final int FIRST_LINES = 64;

    /** Once trials have read so many bytes of one excerpt, only the likeliest sizes are still tried. */
    private static final int MOST_TRIED = 256 * 1024;

    private final Lines lines;
    private final Options options;
    private boolean json;
    private boolean lineByLine;
    private boolean afterProse;

    private Sniffer(Lines lines, Options options) {
        this.lines = lines;
        this.options = options;
    }

    /**
     * The dialect, or null if there is no board. Lines that may be skipped are taken from before the first board.
     *
     * @throws IOException if the input cannot be read as far as a board
     * @throws IllegalArgumentException if the options do not fit it
     */
    public static @Nullable Dialect sniff(Lines lines, Options options) throws IOException {
        lines.readMore();
        return new Sniffer(lines, options).sniff();
    }

    private static Dialect plain(Alphabet alphabet, Options options) {
        Notation notation = new Notation(alphabet, options.sizeSetBy(), options.grading());
        return new Dialect(
                Layout.RECORDS,
                notation,
                Table.NONE,
                RoleChooser.fromOptions(options),
                options.bandRows(alphabet.size()));
    }

    private @Nullable Dialect sniff() throws IOException {
        lineByLine = waitsForEachLine();
        if (lineByLine) {
            return dialectOfLines();
        }
        while (true) {
            Dialect replies =
                    json ? null : SavedReplies.dialectOf(lines, options, alphabet -> plain(alphabet, options));
            if (replies != null || !findStart()) {
                return replies;
            }
            Block head = lines.atHand(Lines.HEAD_BYTES);
            Trial best = json ? readJson(head) : readText(head);
            // The first board may be longer than the head, and a pipe may pause before it has shown enough.
            if ((lines.isPaused() ? !best.isSettled() : mayBeCut(best, head)) && lines.readMore()) {
                continue;
            }
            if (best.entries == 0 && !json) {
                skipProse(head);
                continue;
            }
            try {
                return withRoles(best);
            } catch (Columns.NoSuchField missing) {
                // The key may stand at the end of an outer object.
                if (best.dialect.layout() != Layout.JSON || lines.isPaused() || !lines.readMore()) {
                    throw withPaths(missing, missing.key);
                }
            } catch (IllegalArgumentException unsettled) {
                throw withPaths(unsettled, "");
            }
        }
    }

    /** Whether the head is what a program sends that names both fields, and waits for a report on each line. */
    private boolean waitsForEachLine() {
        boolean named = options.grading() && options.field() != null && options.puzzleField() != null;
        if (!(named && options.live() && allows("json") && lines.head().startsWith('{'))) {
            return false;
        }
        Block head = lines.atHand(FIRST_LINES);
        while (head.count() == 0 && lines.readMore()) {
            head = lines.atHand(FIRST_LINES);
        }
        boolean objects = head.count() == 0 || lines.isPaused();
        for (int at = 0; at < head.count(); at++) {
            objects &= head.line(at).startsWith('{');
        }
        return objects;
    }

    /** One line cannot show that a name is misspelt: it may just lack that field. */
    private Dialect dialectOfLines() throws IOException {
        json = true;
        Trial best = bestReading(new Excerpt(0, FIRST_LINES));
        try {
            return withRoles(best);
        } catch (Columns.NoSuchField missing) {
            if (lines.atHand(2).count() > 1) {
                throw withPaths(missing, missing.key);
            }
            return best.dialect;
        }
    }

    private IllegalArgumentException withPaths(IllegalArgumentException refusal, String key) {
        String advice = json ? FieldPaths.advice(lines.head(), key) : "";
        return new IllegalArgumentException(refusal.getMessage() + advice, refusal);
    }

    /** Tells JSON from other text. False if nothing is left. */
    private boolean findStart() throws IOException {
        json = json || (allows("json") && JsonStart.skipTo(lines, options));
        if (!json && !allows("records") && !allows("grids")) {
            throw new IOException("--format names JSON, but the input does not start with a JSON list or object");
        }
        return json || lines.peek(1) != null;
    }

    /** Takes lines in which a trial has found nothing. The last ones stay: they may be a header or start a grid. */
    private void skipProse(Block prose) {
        afterProse = true;
        int read = Excerpt.all(prose).end();
        lines.take(prose, prose.isLast() ? read : Math.max(read - Math.min(SkipGuard.LONGEST_RUN, read) / 2, 1));
        lines.readMore();
    }

    /** Whether all that a trial saw may be the start of one record. Text is not tried again and again as it grows. */
    private boolean mayBeCut(Trial best, Block head) {
        boolean open =
                head.count() <= FIRST_LINES || head.lines(0, head.count()).count('"') % 2 == 1;
        boolean cheap = best.entries == 0 || lines.head().length() < 2 * MOST_TRIED;
        return best.boards == 0 && best.entries <= best.broken + 1 && (json || (open && cheap));
    }

    /** Reads the first lines and, if they leave a doubt, the whole head. */
    private Trial readJson(Block head) throws IOException {
        Trial best = bestReading(new Excerpt(0, FIRST_LINES));
        boolean decided = best.isClear() || head.count() <= FIRST_LINES || best.dialect.layout() == Layout.JSON;
        return decided ? best : bestReading(new Excerpt(0, head.count()));
    }

    /** Reads the first lines and, if they leave a doubt, more of them from the first that is no prose. */
    private Trial readText(Block head) throws IOException {
        Excerpt first = Excerpt.at(head, 0, 0, FIRST_LINES);
        // Where the first lines are likely to be prose, or are costly to try, one look at them comes first.
        Trial best = afterProse || (first.isLong(head) && !options.grading()) ? null : bestReading(first);
        if (best != null && (best.isClear() || first.end() >= head.count())) {
            return best;
        }
        // By the rule of trust, any one reading notices a board of any layout and size, if only as a damaged one.
        Dialect any = plain(options.likeliestNotation().alphabet(), options)
                .with(allows("records") ? Layout.RECORDS : Layout.GRIDS);
        Trial look = best != null && best.entries > 0
                ? best
                : Trial.of(Excerpt.all(head).of(lines), any);
        if (look.entries == 0) {
            return look;
        }
        int start = (int) Math.max(look.firstLine - head.number(0), 0);
        Excerpt more = Excerpt.at(head, start, SkipGuard.LONGEST_RUN / 2, Lines.HEAD_BYTES);
        best = best != null && more.equals(first) ? best : bestReading(more);
        return best.entries > 0 ? best : look;
    }

    /** Tries 9×9 first, and then the size nearest to what that could not read. A clear reading ends the search. */
    private Trial bestReading(Excerpt excerpt) throws IOException {
        long limit = lines.sampledBytes() + MOST_TRIED;
        List<Integer> sizes = new ArrayList<>(options.size() > 0 ? List.of(options.size()) : Alphabets.SIZES);
        Trial first = bestOfSize(sizes.remove(0), excerpt);
        if (first.explainsAll()) {
            return first;
        }
        if (!first.mayBeOfAnotherSize) {
            sizes.retainAll(List.of(Thresholds.SMALLEST_SIZE)); // whose boards may have passed for long numbers
        }
        sizes.sort(Comparator.comparingDouble(size -> Math.abs(size - first.side)));
        Trial best = first;
        for (int i = 0; i < sizes.size() && !best.explainsAll(); i++) {
            boolean likely = i == 0 || sizes.get(i) == Thresholds.SMALLEST_SIZE || first.sides.get(sizes.get(i));
            if (likely || lines.sampledBytes() < limit) {
                Trial other = bestOfSize(sizes.get(i), excerpt);
                best = other.votes() > best.votes() ? other : best;
            }
        }
        return best;
    }

    private Trial bestOfSize(int size, Excerpt excerpt) throws IOException {
        Trial best = null;
        for (Alphabet alphabet : Alphabets.candidates(size, options)) {
            Dialect dialect = plain(alphabet, options);
            Trial trial = json ? bestOfJson(dialect, excerpt) : bestOfText(dialect, excerpt);
            best = best == null || (trial.score > best.score && Alphabets.fits(trial)) ? trial : best;
            if (best.isClear() && !best.hasDamage) {
                break;
            }
        }
        return requireNonNull(best);
    }

    private Trial bestOfText(Dialect dialect, Excerpt excerpt) throws IOException {
        Trial records = allows("records") ? TableSniffer.best(lines, excerpt, dialect) : null;
        if (records != null && (!allows("grids") || records.explainsAll() || records.named)) {
            return records;
        }
        Trial grids = Trial.of(excerpt.of(lines), dialect.with(Layout.GRIDS));
        if (records != null) {
            grids.mayBeOfAnotherSize |= records.mayBeOfAnotherSize;
            grids.sides.or(records.sides);
            records.sides.or(grids.sides);
        }
        if (records == null || grids.score != records.score) {
            return records == null || grids.score > records.score ? grids : records;
        }
        // With nothing read either way, one report on a damaged grid says more than one on each of its rows.
        return grids.score == 0 && grids.entries > 0 && (records.entries == 0 || grids.entries < records.entries)
                ? grids
                : records;
    }

    /** JSON is read line by line if most of its lines are values, and it is not one unbroken document. */
    private Trial bestOfJson(Dialect dialect, Excerpt excerpt) throws IOException {
        Trial byLine = Trial.of(excerpt.of(lines), dialect.with(Layout.JSON_LINES));
        if (lineByLine || (byLine.entries > 0 && byLine.broken == 0)) {
            return byLine;
        }
        Trial whole = Trial.of(new Lines(lines.head().stream()), dialect.with(Layout.JSON));
        boolean mostlyValues = byLine.entries > 0 && 2 * byLine.broken <= byLine.entries;
        boolean readsAsMuch =
                byLine.entries >= Math.min(whole.entries, excerpt.end()) && (byLine.score > 0 || whole.score == 0);
        return mostlyValues && readsAsMuch && whole.broken > 0 ? byLine : whole;
    }

    private Dialect withRoles(Trial best) throws IOException {
        Dialect dialect = Alphabets.asFound(best.dialect, options);
        if (dialect.layout() == Layout.GRIDS) {
            options.requireGridsFit();
        } else {
            dialect = dialect.with(RoleChooser.choose(best, options));
        }
        CountingFromZero.refuse(lines, best, dialect, options);
        return dialect;
    }

    private boolean allows(String format) {
        return !FORMATS.contains(options.format()) || options.format().equals(format);
    }
}
