package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.binary.Workbook.Sheet;
import sudoku.adapters.binary.internal.sheet.GridBoards;
import sudoku.adapters.binary.internal.sheet.SheetGrids;
import sudoku.adapters.binary.internal.sheet.SheetMap;
import sudoku.adapters.format.InputFormat.Boards;
import sudoku.adapters.format.InputFormat.Context;
import sudoku.adapters.format.InputFormat.Part;
import sudoku.adapters.format.InputFormat.Parts;
import sudoku.adapters.format.InputFormat.Text;

/** Each sheet of a workbook in order: its grids as boards, and then the rest of it as CSV. For one thread at a time. */
final class SheetParts implements Parts {
    private final Workbook workbook;
    private final Context context;
    private final Memory memory;
    private final long heldBetweenSheets;
    private final Iterator<Sheet> sheets;
    private long csvLength;
    private @Nullable Sheet sheet;
    private Iterator<GridBoards> grids = Collections.emptyIterator();
    private List<String> symbols = List.of();

    /** What is left of the sheet beside its grids. It is kept after it was handed on, to be closed. */
    private InputStream rest = InputStream.nullInputStream();

    private boolean restIsDue;

    SheetParts(InputStream in, Context context) throws IOException {
        this.context = context;
        this.memory = new Memory(context::reserve);
        this.workbook = Workbook.open(in, context.sheet(), memory);
        this.heldBetweenSheets = memory.held();
        this.sheets = workbook.sheets().iterator();
    }

    @Override
    public @Nullable Part next() throws IOException {
        if (!restIsDue) {
            leaveSheet();
            if (!sheets.hasNext()) {
                return null;
            }
            enter(sheets.next());
        }
        if (grids.hasNext()) {
            GridBoards boards = grids.next();
            symbols = boards.symbols();
            return new Boards(boards.size(), boards);
        }
        restIsDue = false;
        symbols = List.of();
        return new Text(place(), rest);
    }

    private void enter(Sheet next) throws IOException {
        sheet = next;
        try {
            SheetSurvey survey = survey(next);
            csvLength += survey.extent().csvLength();
            SheetGrids found = new SheetGrids(survey.map(), context.size());
            if (survey.damage() != null) {
                found.endAt(survey.extent().rows());
            }
            grids = found.boards(context.isPaired());
            rest = found.leavesOnlyNotes() && survey.damage() == null
                    ? emptyLines(Math.max(0, survey.extent().rows() - found.rows()))
                    : new SheetCsv(workbook.rows(next), survey, found.leavesTable());
            restIsDue = true;
        } catch (Refusal e) {
            throw new Refusal(place() + ": " + e.getMessage());
        } catch (UncheckedIOException e) {
            throw new Refusal(
                    place() + ": " + Objects.requireNonNull(e.getCause()).getMessage());
        }
    }

    private SheetSurvey survey(Sheet next) throws IOException {
        try (SheetRows rows = workbook.rows(next)) {
            return SheetSurvey.of(rows, new SheetMap(context.symbols(), this::hold), csvLength);
        }
    }

    private void hold(long bytes) {
        try {
            memory.hold(bytes);
        } catch (Refusal e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Stands for the rows that no grid is in, which count as skipped lines. */
    private static InputStream emptyLines(int count) {
        return new ByteArrayInputStream("\n".repeat(count).getBytes(UTF_8));
    }

    private String place() {
        return "sheet '" + sheet().orElse("") + "'";
    }

    @Override
    public Optional<String> sheet() {
        return Optional.ofNullable(sheet).map(Sheet::name);
    }

    @Override
    public boolean hasSeveralSheets() {
        return workbook.sheets().size() > 1;
    }

    @Override
    public List<String> symbols() {
        return symbols;
    }

    private void leaveSheet() throws IOException {
        rest.close();
        rest = InputStream.nullInputStream();
        grids = Collections.emptyIterator();
        memory.free(memory.held() - heldBetweenSheets);
    }

    @Override
    public void close() throws IOException {
        try (workbook) {
            leaveSheet();
        }
    }
}
