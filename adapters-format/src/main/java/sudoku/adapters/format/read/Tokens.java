package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Cuts the text of a row into one token for each cell. It needs no size, so damage cannot bend the cut. */
final class Tokens {
    /** A row of the largest board with a label on each side. Anything wider is a whole board on one line. */
    static final int WIDEST_ROW = 27;

    /** Fewer pieces than the narrowest usual row has cells are boxes, not cells. */
    private static final int NARROWEST_ROW = 4;

    /** Shared, because a long run of rows is held in memory. */
    private static final String[] ASCII = new String[128];

    static {
        for (char c = 0; c < ASCII.length; c++) {
            ASCII[c] = String.valueOf(c);
        }
    }

    private Tokens() {}

    /** An empty field of a table or frame is an empty token. */
    static List<String> split(String row) {
        List<String> words = words(row);
        boolean bare = words.size() == 1 && words.get(0).length() == row.length();
        List<String> fields = bare ? words : fields(row);
        boolean delimited = fields.size() >= Math.max(words.size(), NARROWEST_ROW);
        if (words.isEmpty() || !arePacked(words, delimited)) {
            return delimited ? fields : words;
        }
        if (areEven(words)) {
            return characters(String.join("", words));
        }
        // Joining uneven pieces could hide a missing cell behind an id, or behind an extra cell in another row.
        boolean brokenLine = words.stream().anyMatch(word -> word.length() > WIDEST_ROW);
        if (brokenLine) {
            return characters(row.strip());
        }
        return delimited ? fields : words;
    }

    /** The text between separators of any kind. */
    static List<String> words(String text) {
        List<String> words = cut(text, Tokens::isSeparator);
        words.removeIf(word -> word.isEmpty() || word.equals("+"));
        return words;
    }

    static List<String> characters(String text) {
        List<String> tokens = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            char c = text.charAt(i);
            tokens.add(c < ASCII.length ? ASCII[c] : Character.toString(text.codePointAt(i)));
        }
        return tokens;
    }

    static boolean isSeparator(int c) {
        return switch (c) {
            case ',', ';', ':', '!', '/', '"', '\'', '`', '[', ']', '{', '}', '(', ')' -> true;
            default -> isSpace(c) || isBar(c);
        };
    }

    /** Without white space, no-break spaces included, and without quotes around it. */
    static String trim(String field) {
        int from = 0;
        int to = field.length();
        while (from < to && isPadding(field.charAt(from))) {
            from++;
        }
        while (to > from && isPadding(field.charAt(to - 1))) {
            to--;
        }
        return field.substring(from, to);
    }

    /** The user's text for a message, cut short. */
    static String quote(String text) {
        return "'" + (text.length() > 30 ? text.substring(0, 27) + "..." : text) + "'";
    }

    /** The fields at whichever delimiter gives the most. */
    private static List<String> fields(String row) {
        List<String> best = betweenBars(row);
        for (char delimiter : new char[] {',', ';', '\t'}) {
            if (row.indexOf(delimiter) >= 0) {
                List<String> fields = cut(row, c -> c == delimiter);
                best = fields.size() > best.size() ? fields : best;
            }
        }
        best.replaceAll(Tokens::trim);
        return best;
    }

    private static List<String> betweenBars(String row) {
        String text = row.strip();
        List<String> fields = cut(text, Tokens::isBar);
        if (fields.size() > 2 && isBar(text.charAt(0)) && isBar(text.charAt(text.length() - 1))) {
            fields = fields.subList(1, fields.size() - 1);
            if (text.indexOf(' ') >= 0) {
                fields.removeIf(String::isEmpty); // where blanks are spaces, two bars side by side are one thick bar
            }
        }
        return fields;
    }

    /** Whether the words are runs of cells, as in {@code 530 070 000}, and not a cell each. */
    private static boolean arePacked(List<String> words, boolean delimited) {
        int cells = 0;
        int shortest = Integer.MAX_VALUE;
        boolean worded = false; // None, nan or 1e+00, which no run of cells looks like
        for (String word : words) {
            boolean cell = word.length() <= (delimited ? 2 : 1) || Alphabet.isSpeltOut(word);
            cells += cell ? 1 : 0;
            worded |= cell && word.length() > 2 && word.chars().anyMatch(c -> c == '+' || c == 'n' || c == 'N');
            shortest = Math.min(shortest, word.length());
        }
        if (!delimited && words.size() < NARROWEST_ROW && shortest > 1 && !worded) {
            return true;
        }
        return 2 * cells < words.size() && (words.size() > 1 || shortest > 2);
    }

    /** Whether one word at most differs in length from the others, or they are just the few boxes of a row. */
    private static boolean areEven(List<String> words) {
        int usual = mostCommon(words.stream().map(String::length).toList());
        long odd = words.stream().filter(word -> word.length() != usual).count();
        if (words.size() < NARROWEST_ROW) {
            return odd == 0 || words.stream().allMatch(word -> word.length() <= 12);
        }
        return odd <= 1;
    }

    /** The first of the most common items. */
    static <T> T mostCommon(List<T> items) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        for (T item : items) {
            counts.merge(item, 1, Integer::sum);
        }
        return Collections.max(counts.entrySet(), (a, b) -> a.getValue().compareTo(b.getValue()))
                .getKey();
    }

    private static List<String> cut(String text, IntPredicate isDelimiter) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || isDelimiter.test(text.charAt(i))) {
                boolean single = i - start == 1 && text.charAt(start) < ASCII.length;
                pieces.add(single ? ASCII[text.charAt(start)] : text.substring(start, i));
                start = i + 1;
            }
        }
        return pieces;
    }

    private static boolean isBar(int c) {
        return c == '|' || (c > 127 && "¦│┃║┆┇┊┋╎╏｜".indexOf(c) >= 0);
    }

    private static boolean isSpace(int c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r' || (c > 127 && Character.isSpaceChar(c));
    }

    private static boolean isPadding(int c) {
        return isSpace(c) || c == '"' || c == '\'';
    }
}
