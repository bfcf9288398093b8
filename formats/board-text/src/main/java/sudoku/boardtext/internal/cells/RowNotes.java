package sudoku.boardtext.internal.cells;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.boardtext.internal.text.Span;

/** Takes short labels and remarks off whole rows that follow each other, so that they make one stretch. */
final class RowNotes {
    /** Words of cells on a line or in a list, and perhaps before them the number of a label: "Line 3", or "3." in a list. */
    private static final String CELLS = "(?=%1$s)(?<![\\p{L}\\d])((?<=\\p{L}[ _])\\d\\d?[ |]++|\\d\\d?\\. )?"
            + "(%1$s++(?:(?:,\n *+|[ ,;|&\t'\"]{1,6}+)%1$s++(?!\\p{L})){0,26})";

    private static final Pattern DIGITS = Pattern.compile(CELLS.formatted("[\\d._?xX]"));
    private static final Pattern LETTERS = Pattern.compile(CELLS.formatted("[\\d._?xXA-P]"));

    /** A remark, lines of a frame and a label; or a few words within one line. */
    private static final Pattern SHORT_GAP =
            Pattern.compile(".{0,60}+(?:\n[^\\p{L}\\d\n]*+(?=\n)){0,3}\n.{0,30}(?:\\[\n *)?|.{0,40}");

    private static final Pattern TO_NEXT_ROW = Pattern.compile("(?:.{0,60}+\n)?(?:.{0,30}?[:=])?");
    private static final Pattern WORD = Pattern.compile("\\p{L}\\w|[\\p{L}&&\\P{ASCII}]");

    /** A reply that checks its columns or boxes lists as many cells for each as a row has. */
    private static final Pattern OTHER_UNIT = Pattern.compile(
            "(?i)(?:\\b(?:col|column|box|block|square|sub-?grid|region|quadrant|[cb]\\d)(?![a-z]).{0,30}|(?:left|right)[^\\w\n]{0,9})\\z");

    private record Row(int from, int to, String cells, boolean followsWord) {}

    private RowNotes() {}

    /** The text, with each run of such rows bare and set off by words. */
    static Span remove(Span source, Alphabet alphabet) {
        String text = source.toString().replace("\r", "");
        StringBuilder plain = new StringBuilder();
        int copied = 0;
        for (List<Row> run : runsIn(text, alphabet)) {
            List<String> rows = run.stream().map(Row::cells).toList();
            // Rows that are all alike say which values a row must have.
            if (hasNotes(run) && rows.stream().distinct().count() > 1) {
                plain.append(text, copied, run.get(0).from).append("\nword\n").append(String.join("\n", rows));
                copied = run.get(run.size() - 1).to;
                // The middle row of an odd board, damaged or cut off, decides whether these make half a board.
                Matcher gap = TO_NEXT_ROW.matcher(text).region(copied, text.length());
                boolean goesOn = 2 * run.size() + 1 == alphabet.size() && gap.lookingAt();
                plain.append(goesOn ? "\n" : "\nword\n");
                copied = goesOn ? gap.end() : copied;
            }
        }
        return copied == 0 ? source : Span.of(plain + text.substring(copied));
    }

    /** A board of bare rows is in no run, as a sentence beside it may list a row's values. */
    private static List<List<Row>> runsIn(String text, Alphabet alphabet) {
        int size = alphabet.size();
        List<List<Row>> runs = new ArrayList<>();
        List<Row> run = new ArrayList<>();
        Matcher found = (alphabet.symbols().contains("A") ? LETTERS : DIGITS).matcher(text);
        for (int end = 0; found.find(); ) {
            String cells = found.end() - found.start() < size ? "" : rowIn(found, size);
            if (cells.isEmpty()) {
                continue;
            }
            String gap = text.substring(end, found.start());
            end = found.end();
            boolean otherUnit = OTHER_UNIT
                    .matcher(gap.substring(Math.max(gap.length() - 40, 0)))
                    .find();
            if (run.isEmpty() || otherUnit || !SHORT_GAP.matcher(gap).matches()) {
                run = new ArrayList<>();
                runs.add(run);
            }
            if (!otherUnit) {
                run.add(new Row(
                        found.start(),
                        end,
                        cells.replace('\n', ' '),
                        WORD.matcher(gap).find()));
            }
            List<Row> board = run.subList(Math.max(run.size() - size, 0), run.size());
            if (board.size() == size && !hasNotes(board)) {
                board.clear();
                run = new ArrayList<>();
            }
        }
        return runs;
    }

    /** The cells as they stand, or without a label's number, or also without a full stop; "" if they are no row. */
    private static String rowIn(Matcher found, int size) {
        String cells = found.group(2);
        return Stream.of(found.group(), cells, cells.substring(0, cells.length() - (cells.endsWith(".") ? 1 : 0)))
                .filter(row -> new RowCutter().cut(Span.of(row)) == size)
                .findFirst()
                .orElse("");
    }

    private static boolean hasNotes(List<Row> rows) {
        return rows.stream().skip(1).anyMatch(Row::followsWord);
    }
}
