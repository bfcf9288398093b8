package sudoku.boardtext.internal.cells;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.boardtext.internal.text.Span;

/** Takes short labels and remarks off whole rows that follow each other, so that they make one stretch. Immutable. */
final class RowNotes {
    private static final int LONGEST_LABEL = 30;

    /** A remark, lines of a frame (the group) and a label; or, within one line, words with a key or a bracket. */
    private static final Pattern SHORT_GAP = Pattern.compile("[^\n]{0,60}+((?:\n[^\\p{L}\\d\n]*+(?=\n)){0,3})\n.{0,"
            + LONGEST_LABEL + "}|(?=.{0,40}[:=(\\[]).{0,40}");

    private static final Pattern TO_NEXT_ROW = Pattern.compile("(?:.{0,60}+\n)?(?:.{0,%s}?[:=])?".formatted(LONGEST_LABEL));
    private static final Pattern WORD = Pattern.compile("\\p{L}\\w|[\\p{L}&&\\P{ASCII}]");

    /** A reply that checks its columns or boxes lists as many cells for each as a row has. */
    private static final Pattern OTHER_UNIT =
            Pattern.compile("(?i)\\b(?:col|box|block|square|sub|region|quadrant|[cb]\\d)|(?:left|right)\\W*$");

    /** An input has few alphabets, but a server sees any number of them. */
    private static final int MOST_KEPT = 64;

    private static final Map<List<String>, RowNotes> BY_SYMBOLS = new ConcurrentHashMap<>();

    private final int size;
    private final Pattern row;

    private RowNotes(Alphabet alphabet) {
        size = alphabet.size();
        String cell = "[\\d._?xX" + Pattern.quote(String.join("", alphabet.symbols())) + "]";
        String gap = "[ ,;|&\t'\"]";
        String numbers = "\\d\\d?+(?:%s{1,6}+(?:\\d\\d?+|%s)){%s}".formatted(gap, cell, size - 1);
        String characters = "%2$s(?:%1$s{0,6}+%2$s){%3$s}".formatted(gap, cell, size - 1);
        // A row has no cell before it but the number of its label, and none after it.
        String start = "(?=%2$s)(?<![\\p{L}\\d])(?!\\d\\d?\\. )(?:(?<!\\d%1$s{1,6})|(?<=\\p{L}[ _]?\\d\\d?[ |]{1,6}))";
        String end = "(?![\\p{L}\\d]|%1$s{1,6}+%2$s(?![.\\p{L}]))";
        row = Pattern.compile(start.formatted(gap, cell)
                + (size > 9 ? "(?:" + numbers + "|" + characters + ")" : characters)
                + end.formatted(gap, cell));
    }

    /** The text, with each run of such rows bare and set off by words. */
    static Span remove(Span text, Alphabet alphabet) {
        if (BY_SYMBOLS.size() > MOST_KEPT) {
            BY_SYMBOLS.clear();
        }
        RowNotes notes = BY_SYMBOLS.computeIfAbsent(alphabet.symbols(), symbols -> new RowNotes(alphabet));
        return Span.of(notes.removeFrom(text.toString()));
    }

    private String removeFrom(String text) {
        StringBuilder plain = new StringBuilder();
        int copied = 0;
        for (List<MatchResult> run : runsIn(text)) {
            // Rows that are all alike say which values a row must have.
            if (hasNotes(run, text) && run.stream().map(MatchResult::group).distinct().count() > 1) {
                plain.append(text, copied, run.get(0).start()).append("\nword");
                copied = run.get(0).start();
                for (MatchResult each : run) {
                    Matcher gap = SHORT_GAP.matcher(text).region(copied, each.start());
                    plain.append(gap.matches() && gap.group(1) != null ? gap.group(1) : "");
                    plain.append('\n').append(each.group());
                    copied = each.end();
                }
                // The middle row of an odd board, damaged or cut off, decides whether these make half a board.
                Matcher gap = TO_NEXT_ROW.matcher(text).region(copied, text.length());
                boolean goesOn = 2 * run.size() + 1 == size && gap.lookingAt();
                plain.append(goesOn ? "\n" : "\nword\n");
                copied = goesOn ? gap.end() : copied;
            }
        }
        return copied == 0 ? text : plain.append(text, copied, text.length()).toString();
    }

    /** A board of bare rows is in no run, as a sentence beside it may list a row's values. */
    private List<List<MatchResult>> runsIn(String text) {
        List<List<MatchResult>> runs = new ArrayList<>();
        List<MatchResult> run = new ArrayList<>();
        for (Matcher next = row.matcher(text); next.find(); ) {
            int before = run.isEmpty() ? 0 : run.get(run.size() - 1).end();
            String label = text.substring(Math.max(before, next.start() - LONGEST_LABEL), next.start());
            if (OTHER_UNIT.matcher(label.substring(label.lastIndexOf('\n') + 1)).find()) {
                continue;
            }
            if (run.isEmpty() || !SHORT_GAP.matcher(text).region(before, next.start()).matches()) {
                run = new ArrayList<>();
                runs.add(run);
            }
            run.add(next.toMatchResult());
            List<MatchResult> board = run.subList(Math.max(run.size() - size, 0), run.size());
            if (board.size() == size && !hasNotes(board, text)) {
                board.clear();
                run = new ArrayList<>();
            }
        }
        return runs;
    }

    private static boolean hasNotes(List<MatchResult> rows, String text) {
        for (int i = 1; i < rows.size(); i++) {
            if (WORD.matcher(text).region(rows.get(i - 1).end(), rows.get(i).start()).find()) {
                return true;
            }
        }
        return false;
    }
}
