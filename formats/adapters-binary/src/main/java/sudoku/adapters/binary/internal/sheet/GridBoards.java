package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.binary.internal.sheet.Content.Kind;
import sudoku.adapters.format.read.BoardReader;
import sudoku.application.BoardSource;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;

/** Grids of one size as boards, each on the line of its first row. For one thread at a time. */
public final class GridBoards implements BoardSource {
    private static final int BATCH = 512;

    private final List<Finding> findings;
    private final SheetMap map;
    private final Sizes sizes;
    private final int size;
    private final @Nullable Lettering lettering;

    /** Why none of them is read. */
    private final @Nullable String refusal;

    private int taken;

    private GridBoards(List<Finding> findings, SheetMap map, Sizes sizes, int size, boolean paired) {
        this.findings = findings;
        this.map = map;
        this.sizes = sizes;
        this.size = size;
        this.lettering = size <= Sizes.DIGITS ? null : letteringOfFirst();
        boolean zerosAreKnown = paired || sizes.given().isPresent() || lettering != null;
        this.refusal = zerosAreKnown ? null : refusalForZeros();
    }

    /** A finding that is no board of an allowed size joins the run that it stands in. */
    static Iterator<GridBoards> inRuns(List<Finding> findings, SheetMap map, Sizes sizes, boolean paired) {
        List<GridBoards> runs = new ArrayList<>();
        for (int from = 0, to = 0; from < findings.size(); from = to) {
            int size = 0;
            for (; to < findings.size(); to++) {
                Finding finding = findings.get(to);
                int next = finding.isGrid() && sizes.allows(finding.area().width())
                        ? finding.area().width()
                        : size;
                if (size != 0 && next != size) {
                    break;
                }
                size = next;
            }
            map.hold(Finding.BYTES);
            int any = sizes.given().orElse(Sizes.DIGITS);
            runs.add(new GridBoards(findings.subList(from, to), map, sizes, size == 0 ? any : size, paired));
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
        String fault = faultOf(finding);
        if (fault != null) {
            return new Unreadable(line, fault);
        }
        if (refusal != null) {
            return new Unreadable(line, refusal);
        }
        return lettering != null
                ? lettering.read(cells(finding.area()), line)
                : new Submission(line, map.board(finding.area()), null);
    }

    private @Nullable String refusalForZeros() {
        List<int[]> boards = findings.stream()
                .limit(BATCH)
                .filter(finding -> faultOf(finding) == null)
                .map(finding -> cells(finding.area()).stream()
                        .mapToInt(cell -> cell.is(Kind.NUMBER) ? cell.number() : -1)
                        .toArray())
                .toList();
        return BoardReader.refusalForZeros(boards, size).orElse(null);
    }

    private @Nullable Lettering letteringOfFirst() {
        for (Finding finding : findings) {
            if (faultOf(finding) == null && map.count(finding.area(), Kind.LETTER) > 0) {
                return new Lettering(cells(finding.area()), size);
            }
        }
        return null;
    }

    private @Nullable String faultOf(Finding finding) {
        Area area = finding.area();
        if (map.count(area, Kind.MERGED) > 0) {
            return fault(area, "are merged; unmerge them, and give each value one cell");
        }
        if (map.count(area, Kind.FORMULA) > 0) {
            return fault(area, "have formulas with no stored values; open the workbook in a spreadsheet and save it");
        }
        if (finding.fault() != null) {
            return fault(area, finding.fault());
        }
        if (area.width() != size) {
            String wanted = sizes.given().isPresent() ? "not " + size + "x" + size : "which needs --box";
            return fault(area, "make a grid of " + area.width() + "x" + area.width() + ", " + wanted);
        }
        List<Content> cells = cells(area);
        for (int i = 0; i < cells.size(); i++) {
            if (!cells.get(i).fits(size)) {
                return misfit(cells.get(i), i, Area.address(area.rowOf(i), area.columnOf(i)));
            }
        }
        return null;
    }

    private static String fault(Area area, String cause) {
        return "the cells in " + area.address() + " " + cause;
    }

    private String misfit(Content content, int place, String address) {
        String cell = content.is(Kind.NUMBER) ? "'" + content.number() + "' in " + address : "cell " + address;
        return "row %s, column %s: %s is neither a blank nor a value from 1 to %s%s"
                .formatted(
                        place / size + 1,
                        place % size + 1,
                        cell,
                        size,
                        content.isText() ? "; words and pencil marks are not read" : "");
    }

    private List<Content> cells(Area grid) {
        return IntStream.range(0, grid.cells())
                .mapToObj(place -> map.at(grid.rowOf(place), grid.columnOf(place)))
                .toList();
    }
}
