package sudoku.adapters.binary;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A workbook of one sheet, drawn cell by cell. The addresses that it is given have one letter. */
final class Drawing {
    private static final int THIN = 1;
    private static final int HEAVY = 2;
    private static final int TOP_AND_LEFT = 3;
    private static final int TOP = 4;
    private static final int LEFT = 5;
    private static final String STYLES =
            "<styleSheet><borders><border/>%s%s%s%s</borders><cellXfs>%s</cellXfs></styleSheet>"
                    .formatted(
                            border("thin"),
                            border("medium"),
                            "<border><top style='thin'/><left style='thin'/></border>",
                            "<border><top style='thin'/></border><border><left style='thin'/></border>",
                            "<xf/><xf borderId='1'/><xf borderId='2'/><xf borderId='3'/><xf borderId='4'/><xf borderId='5'/>");

    private final Map<Integer, Map<Character, Cell>> rows = new TreeMap<>();
    private final StringBuilder merges = new StringBuilder();

    private static final class Cell {
        String text = "";
        int style;
    }

    private static String border(String style) {
        return "<border><left style='S'/><right style='S'/><top style='S'/><bottom style='S'/></border>"
                .replace("S", style);
    }

    /** A one-line board as a grid, whose blanks are not stored. */
    Drawing grid(String corner, String board) {
        int size = (int) Math.sqrt(board.length());
        for (int i = 0; i < board.length(); i++) {
            if (board.charAt(i) != '.') {
                cell(corner, i / size, i % size).text = board.substring(i, i + 1);
            }
        }
        return this;
    }

    Drawing bordered(String corner, String board) {
        int size = (int) Math.sqrt(board.length());
        return grid(corner, board).ruled(corner, size, size);
    }

    /** A text that starts with = is a formula with no stored value. */
    Drawing across(String first, String... texts) {
        for (int i = 0; i < texts.length; i++) {
            cell(first, 0, i).text = texts[i];
        }
        return this;
    }

    Drawing down(String first, String... texts) {
        for (int i = 0; i < texts.length; i++) {
            cell(first, i, 0).text = texts[i];
        }
        return this;
    }

    Drawing filled(String corner, int side, String text) {
        for (int i = 0; i < side * side; i++) {
            cell(corner, i / side, i % side).text = text;
        }
        return this;
    }

    Drawing ruled(String corner, int height, int width) {
        return styled(corner, height, width, THIN);
    }

    Drawing heavy(String corner, int side) {
        return styled(corner, side, side, HEAVY);
    }

    /** Its bottom and its right are stored by the cells outside it. */
    Drawing outlined(String corner, int side) {
        for (int i = 0; i < side; i++) {
            cell(corner, 0, i).style = TOP;
            cell(corner, side, i).style = TOP;
            cell(corner, i, 0).style = LEFT;
            cell(corner, i, side).style = LEFT;
        }
        return styled(corner, 1, 1, TOP_AND_LEFT);
    }

    Drawing merged(String range) {
        merges.append("<mergeCell ref='").append(range).append("'/>");
        return this;
    }

    private Drawing styled(String corner, int height, int width, int style) {
        for (int i = 0; i < height * width; i++) {
            cell(corner, i / width, i % width).style = style;
        }
        return this;
    }

    private Cell cell(String from, int down, int across) {
        return rows.computeIfAbsent(Integer.parseInt(from.substring(1)) + down, row -> new TreeMap<>())
                .computeIfAbsent((char) (from.charAt(0) + across), column -> new Cell());
    }

    private static String letters(char column) {
        int index = column - 'A';
        return (index < 26 ? "" : Character.toString('A' + index / 26 - 1)) + (char) ('A' + index % 26);
    }

    byte[] bytes() throws IOException {
        StringBuilder xml = new StringBuilder("<worksheet><sheetData>");
        rows.forEach((row, cells) -> {
            xml.append("<row r='").append(row).append("'>");
            cells.forEach((column, cell) -> xml.append("<c r='%s%s' s='%s' t='str'>%s</c>"
                    .formatted(
                            letters(column),
                            row,
                            cell.style,
                            cell.text.startsWith("=") ? "<f>A1</f>" : "<v>" + cell.text + "</v>")));
            xml.append("</row>");
        });
        xml.append("</sheetData><mergeCells>").append(merges).append("</mergeCells></worksheet>");
        return new Xlsx()
                .sheetPart("One", "", Xlsx.text(xml.toString()))
                .part("xl/styles.xml", Xlsx.text(STYLES))
                .bytes();
    }

    List<String> entries() throws IOException {
        return Reading.entries(BinaryFormat.XLSX, bytes());
    }
}
