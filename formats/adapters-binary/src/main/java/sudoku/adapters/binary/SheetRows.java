package sudoku.adapters.binary;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.binary.internal.sheet.Border;
import sudoku.adapters.binary.internal.sheet.SheetMap;

/**
 * One pass over what a sheet stores: its rows, and after them its merged cells. Rows and columns count from 0. For one
 * thread at a time.
 */
final class SheetRows implements AutoCloseable {
    private static final int ROWS = 1 << 20;
    private static final int COLUMNS = 1 << 14;

    private final XmlPart xml;
    private final SharedStrings strings;
    private final Styles styles;
    private final boolean calculatesOnLoad;

    /** The border of whole columns, from each column at which it changes. */
    private final NavigableMap<Integer, Border> columnBorders = new TreeMap<>();

    private int lastRow = -1;

    record Row(int index, List<Cell> cells) {}

    /**
     * @param text its stored value, or its formula if it lacks one
     * @param border none if its whole row or column has the same, since a line without end frames nothing
     */
    record Cell(int column, String text, boolean lacksValue, boolean isFraction, Border border) {}

    /** @param calculatesOnLoad whether the workbook asks for that, as one does whose writer stores 0 for each formula */
    SheetRows(XmlPart xml, SharedStrings strings, Styles styles, boolean calculatesOnLoad) {
        this.calculatesOnLoad = calculatesOnLoad;
        this.xml = xml;
        this.strings = strings;
        this.styles = styles;
    }

    /** The next stored row, or null after the last. */
    @Nullable
    Row next() throws Refusal {
        while (xml.next() && !xml.name().equals("mergeCells")) {
            if (xml.name().equals("col")) {
                readColumns();
            } else if (xml.name().equals("row")) {
                return readRow();
            }
        }
        return null;
    }

    /** Tells the map where each range of merged cells starts. The rows come first. */
    void readMerges(SheetMap map) throws Refusal {
        while (xml.next()) {
            if (xml.name().equals("mergeCell")) {
                String first = xml.attribute("ref").split(":", -1)[0];
                map.merge(rowOf(first), columnOf(first));
            }
        }
    }

    private void readColumns() throws Refusal {
        int first = xml.number("min", 1) - 1;
        int end = Math.min(xml.number("max", 0), COLUMNS);
        if (first >= 0 && first < end) {
            columnBorders.put(first, styles.border(xml.number("style", -1)));
            columnBorders.putIfAbsent(end, Border.NONE);
        }
    }

    private Row readRow() throws Refusal {
        lastRow = Math.max(lastRow + 1, Math.max(xml.number("r", 0), 0) - 1); // a row need not state its number
        if (lastRow >= ROWS) {
            throw Refusal.damaged("a row is past row " + ROWS);
        }
        Border rowBorder = styles.border(xml.number("s", -1));
        List<Cell> cells = new ArrayList<>();
        int column = -1;
        long length = 0;
        for (int depth = xml.enterPiece(); xml.nextWithin(depth); ) {
            if (xml.name().equals("c")) {
                String address = xml.attribute("r");
                int next = address.isEmpty() ? column + 1 : columnOf(address);
                if (next <= column || next >= COLUMNS) {
                    throw outOfPlace();
                }
                column = next;
                Cell cell = readCell(column, ownBorder(column, rowBorder));
                length += cell.text.length();
                Limit.PIECE.check(length); // a long shared string may be named many times
                cells.add(cell);
            }
        }
        return new Row(lastRow, cells);
    }

    private Border ownBorder(int column, Border rowBorder) throws Refusal {
        Border border = styles.border(xml.number("s", 0));
        Map.Entry<Integer, Border> columnBorder = columnBorders.floorEntry(column);
        boolean shared = border.equals(rowBorder) || (columnBorder != null && border.equals(columnBorder.getValue()));
        return shared ? Border.NONE : border;
    }

    private Cell readCell(int column, Border border) throws Refusal {
        String type = xml.attribute("t");
        String value = null;
        String formula = null;
        for (int depth = xml.depth(); xml.nextWithin(depth); ) {
            switch (xml.name()) {
                case "v" -> value = xml.text();
                case "is" -> value = SharedStrings.richText(xml, xml.depth());
                case "f" -> formula = xml.text();
                default -> {}
            }
        }
        if (formula != null && !isCalculated(type, value)) {
            return new Cell(column, "=" + formula, true, false, border);
        }
        String text = value == null || value.isEmpty() ? "" : text(type, value);
        boolean isFraction = (type.isEmpty() || type.equals("n")) && text.contains(".") && !text.contains("E");
        return new Cell(column, text, false, isFraction, border);
    }

    private boolean isCalculated(String type, @Nullable String value) throws Refusal {
        if (value == null || value.isEmpty()) {
            return value != null && type.equals("str"); // only a formula that gives text can give nothing
        }
        return !(calculatesOnLoad && text(type, value).equals("0"));
    }

    private String text(String type, String value) throws Refusal {
        return switch (type) {
            case "", "n" -> CellText.ofNumber(value);
            case "s" -> CellText.ofString(strings.get(value));
            case "b" -> value.equals("0") || value.equals("false") ? "FALSE" : "TRUE";
            case "str", "inlineStr", "e", "d" -> CellText.ofString(value);
            default -> throw Refusal.damaged("a cell is of an unknown type");
        };
    }

    private static int columnOf(String address) throws Refusal {
        int column = 0;
        for (int i = 0; i < address.length() && column <= COLUMNS; i++) {
            int letter = Character.digit(address.charAt(i), Character.MAX_RADIX) - 9;
            column = letter > 0 ? 26 * column + letter : column;
        }
        if (column == 0 || column > COLUMNS) {
            throw outOfPlace();
        }
        return column - 1;
    }

    private static int rowOf(String address) throws Refusal {
        String digits = address.replaceAll("\\D", "");
        int row = digits.isEmpty() || digits.length() > 7 ? 0 : Integer.parseInt(digits);
        if (row == 0 || row > ROWS) {
            throw outOfPlace();
        }
        return row - 1;
    }

    private static Refusal outOfPlace() {
        return Refusal.damaged("a cell is out of order, or past column XFD");
    }

    @Override
    public void close() {
        xml.close();
    }
}
