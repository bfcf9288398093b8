package sudoku.boardtext.internal.cells;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.boardtext.internal.text.Span;

/** Recognises what tables put around a grid: a header that counts the columns, an index, and empty columns. */
public final class Margins {
    private static final Pattern NUMBERED = Pattern.compile("[A-Za-z_]{0,9} ?(\\d{1,9})(\\.0*)?");

    private Margins() {}

    /** Whether the names count up from a number, after any empty ones at either end. */
    public static boolean countFrom(int first, List<String> names) {
        List<String> filled = filled(names);
        return filled.size() > 1 && number(filled.get(0)) == first && count(filled);
    }

    /** Whether the names are letters in order, or numbered words such as {@code X1}: never a row of digits. */
    public static boolean areLettered(List<String> names) {
        List<String> filled = filled(names);
        return filled.size() > 1 && Character.isLetter(filled.get(0).charAt(0)) && count(filled);
    }

    /** Whether a first row names the columns, or is the empty header that Markdown needs. */
    static boolean isHeader(List<String> names) {
        return countFrom(0, names)
                || countFrom(1, names)
                || areLettered(names)
                || filled(names).isEmpty();
    }

    /** The first of the most common items. */
    public static <T> T mostCommon(List<T> items) {
        if (items.size() == 1) {
            return items.get(0);
        }
        Map<T, Integer> counts = new LinkedHashMap<>();
        for (T item : items) {
            counts.merge(item, 1, Integer::sum);
        }
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /**
     * The cells of a grid's rows. Columns beyond the size go only if the rows agree on which ones they are, so one
     * row with a cell too many stays an error.
     */
    static List<List<String>> strip(List<List<String>> rows, int size) {
        int width = mostCommon(rows.stream().map(List::size).toList());
        int left = width > size ? leftMargin(rows, width, width - size) : -1;
        if (left < 0) {
            return rows;
        }
        int right = width - size - left;
        List<List<String>> stripped = new ArrayList<>();
        for (List<String> row : rows) {
            // A comma after each row is often left off the last one.
            boolean bareEnd = stripped.size() == rows.size() - 1
                    && right == 1
                    && row.size() == width - 1
                    && !row.get(width - 2).isEmpty();
            int end = row.size() - (bareEnd ? 0 : right);
            stripped.add(end < left ? row : row.subList(left, end));
        }
        return stripped;
    }

    /** How many of the excess columns are on the left, or −1 if that cannot be told. */
    private static int leftMargin(List<List<String>> rows, int width, int excess) {
        int left = 0;
        int labelled = 0;
        for (; left < excess && isMargin(column(rows, left, width)); left++) {
            String top = column(rows, left, width).get(0);
            labelled = top.isEmpty() || top.equals("1") ? labelled : left + 1;
        }
        // Beside empty columns that explain the excess, a last column that happens to count is cells.
        boolean explained = left == excess
                && rows.get(0).get(0).isEmpty()
                && !column(rows, width - 1, width).get(0).isEmpty();
        int right = 0;
        while (!explained && right < excess && isMargin(column(rows, width - 1 - right, width))) {
            right++;
        }
        return Math.max(excess - right, labelled) == left ? left : -1;
    }

    private static List<String> column(List<List<String>> rows, int index, int width) {
        return rows.stream()
                .filter(row -> row.size() == width)
                .map(row -> row.get(index))
                .toList();
    }

    /** Empty, or the same word or bullet in each row, or counting; a step may be two, where a row is damaged. */
    private static boolean isMargin(List<String> column) {
        String first = column.get(0);
        if (column.stream().allMatch(first::equals)) {
            Span word = Span.of(first);
            return first.isEmpty()
                    || first.equals("-")
                    || first.equals("*")
                    || (first.length() > 1 && !Words.isOneCell(word, Alphabet.ANY) && number(first) < 0);
        }
        for (int i = 1; i < column.size(); i++) {
            int step = number(column.get(i)) - number(column.get(i - 1));
            if (number(first) < 0 || step < 1 || step > 2) {
                return false;
            }
        }
        return true;
    }

    private static List<String> filled(List<String> names) {
        List<String> filled = new ArrayList<>(names);
        filled.removeIf(String::isEmpty);
        return filled;
    }

    private static boolean count(List<String> names) {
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
        if (label.length() == 1) {
            int digit = label.charAt(0) < 128 ? Character.digit(label.charAt(0), Character.MAX_RADIX) : -1;
            return digit > 9 ? digit - 9 : digit;
        }
        Matcher numbered = NUMBERED.matcher(label);
        return numbered.matches() ? Integer.parseInt(numbered.group(1)) : -1;
    }
}
