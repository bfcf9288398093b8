package sudoku.adapters.format.read;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource.Batch;
import sudoku.application.Entry;
import sudoku.application.Unreadable;
import sudoku.domain.BoxShape;

/**
 * The mechanism for a board over n lines. Whether a run of rows divides into grids shows only at its end, so rows are
 * held back, up to a limit that keeps the memory flat.
 */
final class GridSource implements Mechanism {
    /** About 4,000 grids of 9×9. */
    private static final int MOST_TOKENS_HELD = 400_000;

    private final Lines lines;
    private final Notation notation;
    private final RowScanner scanner;
    private final Grids grids;
    private final Deque<List<Row>> ready = new ArrayDeque<>();
    private List<Row> held = new ArrayList<>();
    private long tokensHeld;
    private long linesUsed;
    private long lastLineUsed;
    private boolean ended;

    GridSource(Lines lines, List<Row> sample, CheckOptions options) {
        if (options.namesFields()) {
            throw new InputException("the boards are grids, which have no field for --field or --puzzle-field");
        }
        int size = size(sample, options);
        this.lines = lines;
        this.grids = grids(size, options);
        this.notation = new Notation(size, cellsOf(sample, grids, size), options);
        this.scanner = new RowScanner(notation.prose, size);
    }

    /** The size nearest to the usual width, unless only another one gives whole grids once margins are off. */
    private static int size(List<Row> sample, CheckOptions options) {
        List<Integer> widths = sample.stream().map(row -> row.tokens().size()).toList();
        int width = Tokens.mostCommon(widths);
        if (sample.stream().allMatch(Row::isWrappedBoard)) {
            return Sizes.nearest(Math.sqrt(width), options.sizes());
        }
        return options.sizes().stream()
                .sorted(Comparator.comparing(size -> Math.abs(size - width)))
                .filter(size -> size <= width
                        && !cellsOf(sample, grids(size, options), size).isEmpty())
                .findFirst()
                .orElse(Sizes.nearest(width, options.sizes()));
    }

    /** The tokens of the whole grids in a sample. */
    private static List<String> cellsOf(List<Row> sample, Grids grids, int size) {
        return grids.group(sample, true).stream()
                .filter(grid -> grid.size() == size)
                .flatMap(grid -> Margins.strip(grid, size).stream().filter(row -> row.size() == size))
                .flatMap(List::stream)
                .toList();
    }

    private static Grids grids(int size, CheckOptions options) {
        BoxShape box =
                options.box != null ? options.box : BoxShape.usualFor(size).orElse(new BoxShape(size, 1));
        return new Grids(size, box.rows());
    }

    @Override
    public Notation notation() {
        return notation;
    }

    @Override
    public @Nullable Batch next(int amount) throws IOException {
        while (ready.isEmpty()) {
            if (ended) {
                lines.hasLine(); // throws now what ended the input, if anything did
                return null;
            }
            readRows();
        }
        List<List<Row>> groups = new ArrayList<>();
        while (groups.size() < amount && !ready.isEmpty()) {
            groups.add(ready.remove());
        }
        return () -> groups.stream().map(this::entry).toList();
    }

    private void readRows() {
        Block block;
        try {
            block = lines.next(1024);
        } catch (IOException | InputException thrownAgainLater) {
            block = null;
        }
        ended = block == null;
        for (Row row : scanner.scan(block == null ? List.of() : block.lines(), ended)) {
            held.add(row);
            tokensHeld += 2
                    + row.tokens().stream()
                            .mapToInt(token -> token.length() < 2 ? 1 : 4 + token.length() / 8)
                            .sum();
        }
        if (ended || tokensHeld > MOST_TOKENS_HELD) {
            release();
        }
    }

    /** Lets all groups go but the last two, which later rows may still change. */
    private void release() {
        List<List<Row>> groups = grids.group(held, !ended);
        int sure = ended || groups.size() < 3 ? groups.size() : groups.size() - 2;
        for (List<Row> group : groups.subList(0, sure)) {
            ready.add(group);
            for (Row row : group) {
                linesUsed += row.lastLine() - Math.max(row.line() - 1, lastLineUsed);
                lastLineUsed = row.lastLine();
            }
        }
        int kept = held.size();
        if (sure < groups.size()) {
            Row first = groups.get(sure).get(0);
            kept = 0;
            while (!isSame(held.get(kept), first)) {
                kept++;
            }
        }
        held = new ArrayList<>(held.subList(kept, held.size()));
        tokensHeld = 0;
    }

    /** One line may hold equal rows. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Row one, Row other) {
        return one == other;
    }

    private Entry entry(List<Row> group) {
        long line = group.get(0).line();
        int size = notation.size;
        if (group.size() > 2 * size) {
            return new Unreadable(
                    line,
                    "%s rows, up to line %s, do not divide into grids of %s"
                            .formatted(group.size(), group.get(group.size() - 1).lastLine(), size));
        }
        return notation.entry(line, Draft.of(Margins.strip(group, size), true, ""), null);
    }

    @Override
    public long line() {
        return lines.nextLine();
    }

    @Override
    public long skippedLines() {
        return lines.nextLine() - 1 - linesUsed;
    }
}
