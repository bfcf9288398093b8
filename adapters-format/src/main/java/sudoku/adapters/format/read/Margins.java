package sudoku.adapters.format.read;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises what tables put around a grid: a header that counts the columns, an index, and empty columns. */
final class Margins {
    private static final Pattern NUMBERED = Pattern.compile("[A-Za-z_]{0,9} ?(\\d{1,9})(\\.0*)?");

    private Margins() {}

    /** Whether the names count up from a number, after any empty ones at either end. */
    static boolean isHeader(List<String> names, int first) {
        List<String> filled = names.stream().filter(name -> !name.isEmpty()).toList();
        return filled.size() > 1 && number(filled.get(0)) == first && counts(filled);
    }

    /** Whether the names are letters in order, or numbered words such as {@code X1}: never a row of values. */
    static boolean isLettered(List<String> names) {
        List<String> filled = names.stream().filter(name -> !name.isEmpty()).toList();
        return filled.size() > 1 && Character.isLetter(filled.get(0).charAt(0)) && counts(filled);
    }

    /**
     * The cells of a grid's rows. Columns beyond the size go only if the rows agree on which ones they are, so one
     * row with a cell too many stays an error.
     */
    static List<List<String>> strip(List<Row> grid, int size) {
        List<List<String>> rows = grid.stream().map(Row::tokens).toList();
        int width = Tokens.mostCommon(rows.stream().map(List::size).toList());
        int excess = width - size;
        if (excess <= 0 || rows.size() < 2) {
            return rows;
        }
        int left = leftMargin(rows, width, excess);
        if (left < 0) {
            return rows;
        }
        int right = excess - left;
        List<String> lastRow = rows.get(rows.size() - 1);
        // A comma after each row is often left off the last one.
        boolean bareEnd = right == 1
                && lastRow.size() == width - 1
                && !lastRow.get(width - 2).isEmpty();
        return IntStream.range(0, rows.size())
                .mapToObj(i -> trim(rows.get(i), left, bareEnd && i == rows.size() - 1 ? 0 : right))
                .toList();
    }

    /** How many of the excess columns are on the left, or −1 if that cannot be told. */
    private static int leftMargin(List<List<String>> rows, int width, int excess) {
        int left = 0;
        int labelled = 0;
        for (; left < excess && isMargin(column(rows, left, width)); left++) {
            List<String> column = column(rows, left, width);
            boolean couldBeCells = column.get(0).isEmpty() || column.get(0).equals("1");
            labelled = couldBeCells ? labelled : left + 1;
        }
        int right = 0;
        while (right < excess && isMargin(column(rows, width - 1 - right, width))) {
            right++;
        }
        int fewest = Math.max(excess - right, labelled);
        return fewest == left ? left : -1;
    }

    private static List<String> column(List<List<String>> rows, int index, int width) {
        return rows.stream()
                .filter(row -> row.size() == width)
                .map(row -> row.get(index))
                .toList();
    }

    /** Empty, or the same word in each row, or counting; gaps are allowed, where damaged rows were left out. */
    private static boolean isMargin(List<String> column) {
        String first = column.get(0);
        if (column.stream().allMatch(first::equals)) {
            return first.isEmpty() || (first.length() > 1 && Alphabet.ANY.valueOf(first) < 0 && number(first) < 0);
        }
        for (int i = 1; i < column.size(); i++) {
            int step = number(column.get(i)) - number(column.get(i - 1));
            if (number(first) < 0 || step < 1 || step > 2) {
                return false;
            }
        }
        return true;
    }

    private static List<String> trim(List<String> row, int left, int right) {
        return row.size() < left + right ? row : row.subList(left, row.size() - right);
    }

    private static boolean counts(List<String> names) {
        int first = number(names.get(0));
        for (int i = 0; i < names.size(); i++) {
            if (first < 0 || number(names.get(i)) != first + i) {
                return false;
            }
        }
        return true;
    }

    /** The number in a label such as {@code 3} or {@code r3}, a letter's place in the alphabet, or −1. */
    private static int number(String label) {
        Matcher numbered = NUMBERED.matcher(label);
        if (numbered.matches()) {
            return Integer.parseInt(numbered.group(1));
        }
        return label.matches("[A-Za-z]") ? Character.digit(label.charAt(0), Character.MAX_RADIX) - 9 : -1;
    }
}
