package sudoku.adapters.binary;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.binary.SheetRows.Cell;
import sudoku.adapters.binary.SheetRows.Row;
import sudoku.adapters.binary.internal.sheet.SheetMap;

/**
 * What the first pass over a sheet finds.
 *
 * @param damage why the sheet cannot be read past the rows that were found
 */
record SheetSurvey(
        SheetMap map, SheetExtent extent, @Nullable Refusal damage) {
    /** Fills the map. Refuses a sheet that passes a limit, alone or with the CSV of the sheets before it. */
    static SheetSurvey of(SheetRows rows, SheetMap map, long lengthBefore) throws IOException {
        SheetExtent extent = new SheetExtent();
        Refusal damage = null;
        try {
            for (Row row = rows.next(); row != null; row = rows.next()) {
                extent.add(row);
                Limit.INFLATED.check(lengthBefore + extent.textLength());
                for (Cell cell : row.cells()) {
                    map.put(row.index(), cell.column(), cell.text(), cell.lacksValue(), cell.border());
                }
            }
            rows.readMerges(map);
        } catch (Refusal e) {
            if (e.isPastLimit()) {
                throw e;
            }
            damage = e;
        }
        Limit.INFLATED.check(lengthBefore + extent.csvLength());
        return new SheetSurvey(map, extent, damage);
    }
}
