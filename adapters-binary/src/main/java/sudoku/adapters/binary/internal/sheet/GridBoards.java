package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.binary.internal.sheet.Content.Kind;
import sudoku.adapters.binary.internal.sheet.Finding.Cause;
import sudoku.adapters.binary.internal.sheet.Finding.Grid;
import sudoku.adapters.binary.internal.sheet.Finding.Refused;
import sudoku.application.BoardSource;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.domain.Board;

/** Grids of one size as boards, each on the line of its first row. For one thread at a time. */
public final class GridBoards implements BoardSource {
    private static final int BATCH = 512;

    private final List<Finding> findings;
    private final SheetMap map;
    private final Sizes sizes;
    private final int size;
    private final @Nullable Lettering lettering;
    private int taken;

    private GridBoards(List<Finding> findings, SheetMap map, Sizes sizes, int size) {
        this.findings = findings;
        this.map = map;
        this.sizes = sizes;
        this.size = size;
        this.lettering = size <= Sizes.DIGITS ? null : letteringOfFirst();
    }

    /** A finding that is no board of an allowed size joins the run that it stands in. */
    static Iterator<GridBoards> inRuns(List<Finding> findings, SheetMap map, Sizes sizes) {
        List<GridBoards> runs = new ArrayList<>();
        for (int from = 0, to = 0; from < findings.size(); from = to) {
            int size = 0;
            for (; to < findings.size(); to++) {
                int next = findings.get(to) instanceof Grid grid && sizes.allows(grid.size()) ? grid.size() : size;
                if (size != 0 && next != size) {
                    break;
                }
                size = next;
            }
            map.hold(Finding.BYTES);
            int any = sizes.given().orElse(Sizes.DIGITS);
            runs.add(new GridBoards(findings.subList(from, to), map, sizes, size == 0 ? any : size));
        }
        return runs.iterator();
    }

    /** The n of its boards. */
    public int size() {
        return size;
    }

    /** How its grids write the values from 1 to n, if they use letters; else empty. */
    public List<String> symbols() {
        return lettering == null ? List.of() : lettering.symbols();
    }

    @Override
    public @Nullable Batch next() {
        List<Finding> some = findings.subList(taken, Math.min(taken + BATCH, findings.size()));
        taken += some.size();
        return some.isEmpty() ? null : () -> some.stream().map(this::entry).toList();
    }

    private Entry entry(Finding finding) {
        int line = finding.area().top() + 1;
        String fault = finding instanceof Grid grid ? faultOf(grid) : words(finding, ((Refused) finding).cause());
        if (fault != null) {
            return new Unreadable(line, fault);
        }
        List<Content> cells = cells((Grid) finding);
        if (lettering != null) {
            return lettering.read(cells, line);
        }
        byte[] values = new byte[cells.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (byte) cells.get(i).number();
        }
        return new Submission(line, Board.of(size, values, 0), null);
    }

    private @Nullable Lettering letteringOfFirst() {
        for (Finding finding : findings) {
            if (finding instanceof Grid grid && faultOf(grid) == null && Lettering.isIn(cells(grid))) {
                return new Lettering(cells(grid), size);
            }
        }
        return null;
    }

    private static String words(Finding finding, Cause cause) {
        return "the cells in " + finding.area().address() + " " + cause.words;
    }

    private @Nullable String faultOf(Grid grid) {
        if (grid.size() != size) {
            return "the grid in %s is %sx%s, %s"
                    .formatted(
                            grid.area().address(),
                            grid.size(),
                            grid.size(),
                            sizes.given().isPresent() ? "not " + size + "x" + size : "which needs --box");
        }
        for (int i = 0; i < size * size; i++) {
            Area cell = cell(grid, i);
            Content content = map.at(cell.top(), cell.left());
            if (!map.mergeAt(cell.top(), cell.left()).equals(cell)) {
                return words(grid, Cause.MERGED);
            }
            if (content.kind() == Kind.FORMULA) {
                return words(grid, Cause.FORMULAS);
            }
            if (!content.fits(size)) {
                return "row %s, column %s: %s is neither a blank nor a value from 1 to %s%s"
                        .formatted(
                                i / size + 1,
                                i % size + 1,
                                (content.kind() == Kind.NUMBER ? "'" + content.number() + "' in " : "cell ")
                                        + Area.address(cell.top(), cell.left()),
                                size,
                                content.kind() == Kind.RUN ? "; pencil marks are not read" : "");
            }
        }
        return null;
    }

    private List<Content> cells(Grid grid) {
        List<Content> cells = new ArrayList<>(size * size);
        for (int i = 0; i < size * size; i++) {
            Area cell = cell(grid, i);
            cells.add(map.at(cell.top(), cell.left()));
        }
        return cells;
    }

    /** Where a cell of the board stands, by its place in reading order. */
    private Area cell(Grid grid, int place) {
        int height = grid.area().height() / size;
        int width = grid.area().width() / size;
        int top = grid.area().top() + place / size * height;
        int left = grid.area().left() + place % size * width;
        return new Area(top, left, top + height, left + width);
    }
}
