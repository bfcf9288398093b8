package sudoku.boardtext.internal.cells;

import java.util.Arrays;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;

/**
 * Cuts one row into a token for each cell: its fields, its words or its characters. It is not told the size, so
 * damage cannot bend the cut. An empty field of a table or frame is an empty token. For one thread.
 */
final class RowCutter {
    /** More than any board with its margins has. Further tokens are only counted, which keeps the memory flat. */
    private static final int MOST_KEPT = 1024;

    private int[] starts = new int[96];
    private int[] ends = new int[96];
    private Span row = Span.EMPTY;
    private int count;

    /** Cuts a row, and returns how many tokens it has. */
    int cut(Span text) {
        row = text;
        count = 0;
        byte[] bytes = text.bytes();
        int single = 0;
        int commas = 0;
        int otherDelimiters = 0;
        int marks = 0;
        int marksAmongCells = 0;
        int emptyFields = 0;
        int wordsAtComma = 0;
        for (int at = text.from(); at < text.to(); ) {
            byte c = bytes[at];
            if (!Separators.isSeparator(c)) {
                int end = Separators.endOfWord(text, at + 1);
                if (c != '+' || end > at + 1) {
                    add(at, end);
                    single += end == at + 1 ? 1 : 0;
                    marksAmongCells = marks;
                }
                at = end;
                continue;
            }
            if (c == ',') {
                commas++;
                emptyFields += count == wordsAtComma + 1 ? 0 : 1;
                wordsAtComma = count;
            } else if (c == ';' || c == '\t' || c == '|') {
                otherDelimiters++;
            } else if (c != ' ' && c != '"' && c != '\'' && count > 0) {
                marks++;
            }
            at++;
        }
        // Most rows are single characters with a space or a comma between them, and need no second look.
        boolean oneInEachField = emptyFields + marksAmongCells == 0 && commas + 1 == count;
        if (single < count || otherDelimiters > 0 || (commas > 0 && !oneInEachField)) {
            recut(commas + otherDelimiters > 0);
        }
        return count;
    }

    /** How many tokens can be looked at. */
    int kept() {
        return Math.min(count, MOST_KEPT);
    }

    int valueOf(int index, Alphabet alphabet) {
        return alphabet.valueOf(row.bytes(), starts[index], ends[index]);
    }

    Span token(int index) {
        return row.slice(starts[index], ends[index]);
    }

    private void recut(boolean hasDelimiter) {
        char delimiter = '|';
        int fields = hasDelimiter ? cutAt(delimiter, false) : 0;
        for (char other : hasDelimiter ? new char[] {',', ';', '\t'} : new char[0]) {
            int more = cutAt(other, false);
            delimiter = more > fields ? other : delimiter;
            fields = Math.max(more, fields);
        }
        boolean delimited = fields >= Math.max(count, Thresholds.SMALLEST_SIZE);
        boolean packed = count > 0 && areRuns(delimited);
        if (packed && areEven()) {
            cutCharacters(true);
        } else if (packed && longestWord() > Thresholds.WIDEST_ROW) {
            cutCharacters(false); // a line that a stray separator broke, which the error will name
        } else if (delimited) {
            count = 0;
            cutAt(delimiter, true);
        }
    }

    /** Counts the fields between delimiters, and makes tokens of them if asked to. */
    private int cutAt(char delimiter, boolean keep) {
        Span text = delimiter == '|' ? row.trim() : row;
        boolean framed = delimiter == '|' && text.length() > 2 && text.startsWith('|') && text.endsWith('|');
        text = framed ? text.slice(text.from() + 1, text.to() - 1) : text;
        // Where blanks are spaces, two bars side by side are one thick bar.
        boolean thickBars = framed && text.contains(' ');
        int fields = 0;
        for (int start = text.from(), end; start <= text.to(); start = end + 1) {
            end = text.indexOf(delimiter, start);
            if (end > start || !thickBars) {
                fields++;
                if (keep) {
                    Span field = text.slice(start, end);
                    // A lone quote is a wrong cell, and no pair of quotes around a blank.
                    field = field.trim().isEmpty() && field.count('\'') % 2 == 1 ? field : field.trim();
                    add(field.from(), field.to());
                }
            }
        }
        return fields;
    }

    /** Whether the words are runs of cells, as in {@code 530 070 000}, and not a cell each. */
    private boolean areRuns(boolean delimited) {
        int cells = 0;
        boolean allLong = true;
        for (int i = 0; i < kept(); i++) {
            Span word = token(i);
            boolean oneCharacter = word.afterCharacter(word.from()) == word.to();
            boolean spelled = !oneCharacter && Alphabet.isSpelledOut(word.bytes(), word.from(), word.to());
            cells += oneCharacter || spelled || (delimited && word.length() == 2) ? 1 : 0;
            // None, nan, 1e+00 and NumPy's 5., look like no run of cells.
            allLong &= !oneCharacter
                    && !(spelled
                            && (word.contains('+') || word.contains('n') || word.contains('N') || isFloatInList(word)));
        }
        boolean boxes = !delimited && count < Thresholds.SMALLEST_SIZE && allLong;
        return boxes || (2 * cells < kept() && (count > 1 || length(0) > 2));
    }

    private boolean isFloatInList(Span word) {
        return word.endsWith('.') && row.contains(',');
    }

    /** Joining uneven runs could hide a missing cell behind an id, or behind an extra cell in another row. */
    private boolean areEven() {
        int unlikeFirst = 0;
        int unlikeLast = 0;
        for (int i = 0; i < kept(); i++) {
            unlikeFirst += length(i) == length(0) ? 0 : 1;
            unlikeLast += length(i) == length(kept() - 1) ? 0 : 1;
        }
        if (count < Thresholds.SMALLEST_SIZE) {
            return unlikeFirst == 0 || longestWord() <= Thresholds.FEWEST_CELLS;
        }
        return Math.min(unlikeFirst, unlikeLast) <= 1;
    }

    private int longestWord() {
        int longest = 0;
        for (int i = 0; i < kept(); i++) {
            longest = Math.max(longest, length(i));
        }
        return longest;
    }

    private int length(int index) {
        return token(index).characters();
    }

    private void cutCharacters(boolean wordsOnly) {
        Span text = row.trim();
        count = 0;
        for (int at = wordsOnly ? Separators.nextWord(text, text.from()) : text.from(); at < text.to(); ) {
            int end = text.afterCharacter(at);
            add(at, end);
            at = wordsOnly ? Separators.nextWord(text, end) : end;
        }
    }

    private void add(int start, int end) {
        if (count == starts.length && count < MOST_KEPT) {
            starts = Arrays.copyOf(starts, MOST_KEPT);
            ends = Arrays.copyOf(ends, MOST_KEPT);
        }
        if (count < MOST_KEPT) {
            starts[count] = start;
            ends[count] = end;
        }
        count++;
    }
}
