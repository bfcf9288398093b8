package sudoku.adapters.format.internal.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.text.Markup;
import sudoku.adapters.format.internal.text.Span;
import sudoku.domain.Board;

/**
 * Walks through the stretches of cells in a text. Marks of any kind do not end a stretch; a word does. It serves
 * links, logs, the check on skipped lines, and grading. One pass takes linear time. For one thread.
 */
final class Stretches {
    private static final int WORD = -1;

    private final Alphabet alphabet;
    private final int wholeBoard;
    private final int mostCells;
    private final Span text;
    private int at;

    /**
     * One stretch.
     *
     * @param text with a space for each mark that is no separator
     * @param values how many of its cells are filled
     * @param lowCells the most cells in a row that a 4×4 board could hold
     * @param packed a word in it that is as long as a whole board
     * @param widths a bit for each width that a row in it could have
     */
    record Stretch(
            Span text,
            int cells,
            int values,
            int lowCells,
            @Nullable Span packed,
            int widths) {}

    Stretches(Span source, Notation notation) {
        alphabet = notation.alphabet();
        wholeBoard = notation.cells();
        // Far past the largest board, only a search for the last stretch needs to know where this one ends.
        mostCells = notation.freeText() ? Integer.MAX_VALUE : 4 * Board.MAX_SIZE * Board.MAX_SIZE;
        text = withoutMarks(Markup.withoutMarkup(source));
    }

    /** The text of a stretch without a number that belongs to the words before or after it, as in "Step 3:". */
    Span withoutStrayNumbers(Stretch stretch, RowCutter cutter) {
        Span cells = stretch.text;
        int from = cells.from();
        int to = cells.to();
        int firstEnd = cells.indexOf('\n', from);
        int lastStart = to;
        while (lastStart > firstEnd && cells.bytes()[lastStart - 1] != '\n') {
            lastStart--;
        }
        if (from > text.from()) {
            int colon = cells.indexOf(':', from);
            if (firstEnd < to
                    && cutter.cut(cells.slice(from, firstEnd)) < alphabet.size()
                    && !cells.slice(from, firstEnd).contains('[')) {
                from = firstEnd;
            } else if (colon < firstEnd && cutter.cut(cells.slice(from, colon)) < Thresholds.SMALLEST_SIZE) {
                from = colon + 1;
            }
        }
        if (to < text.to()
                && firstEnd < to
                && cutter.cut(cells.slice(lastStart, to)) < alphabet.size()
                && !cells.slice(lastStart, to).contains(']')) {
            to = lastStart;
        }
        return cells.slice(from, Math.max(from, to)).trim();
    }

    /** The next stretch that has a cell, or null. */
    @Nullable
    Stretch next() {
        Tally tally = new Tally();
        int from = at;
        while (true) {
            int start = Separators.nextWord(text, at);
            tally.addEmptyFields(text.slice(at, start));
            at = Separators.endOfWord(text, start);
            int cells = start == at ? WORD : cellsIn(text.slice(start, at));
            if (cells != WORD) {
                tally.add(text.slice(start, at), cells);
            }
            if ((cells == WORD && tally.cells > 0) || tally.cells > mostCells) {
                int widths = tally.widths | tally.widthBit(tally.cells) | tally.widthBit(tally.cells - 1);
                return new Stretch(
                        text.slice(from, start), tally.cells, tally.values, tally.mostLow, tally.packed, widths);
            } else if (start == at) {
                return null;
            } else if (cells == WORD) {
                from = at;
            }
        }
    }

    private int cellsIn(Span word) {
        // A lone letter may label a row, or be a cell of a larger board.
        if (Words.isOneCell(word, alphabet) || (word.length() == 1 && Character.isLetter(word.bytes()[word.from()]))) {
            return 1;
        }
        int cells = Words.cellsInRun(word, alphabet);
        if (cells == Words.characters(word)) {
            return isStroke(word) ? 0 : cells;
        }
        // A name may be glued to a board, or one of its cells be wrong.
        return cells >= Thresholds.FEWEST_CELLS && longestRun(word) >= Thresholds.FEWEST_CELLS ? cells : WORD;
    }

    private boolean isStroke(Span word) {
        for (int i = word.from(); i < word.to(); i++) {
            if (word.bytes()[i] != '-' && word.bytes()[i] != '*') {
                return false;
            }
        }
        return true;
    }

    private int longestRun(Span word) {
        int longest = 0;
        for (int i = word.from(), run = 0; i < word.to(); i++) {
            byte c = word.bytes()[i];
            run = Alphabet.isDigit(c)
                            || alphabet.valueOf(c) >= 0
                            || (Character.isUpperCase(c) && Alphabet.ANY.valueOf(c) > 0)
                    ? run + 1
                    : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    private Span withoutMarks(Span source) {
        ByteArrayOutputStream plain = new ByteArrayOutputStream(source.length());
        byte[] bytes = source.bytes();
        int kept = source.from();
        for (int i = kept, end; i < source.to(); i = end) {
            end = source.afterCharacter(i);
            byte c = bytes[i];
            boolean exponent = c == '+' && i > 1 && (bytes[i - 1] | ' ') == 'e' && Alphabet.isDigit(bytes[i - 2]);
            if (!Character.isLetterOrDigit(c)
                    && !Separators.isSeparator(c)
                    && !exponent
                    && alphabet.valueOf(bytes, i, end) < 0) {
                // Not every script puts a space between a word and a board.
                boolean letter = c < 0
                        && Character.isLetter(source.slice(i, end).toString().codePointAt(0));
                plain.write(bytes, kept, i - kept);
                plain.writeBytes((letter ? " word " : " ").getBytes(UTF_8));
                kept = end;
            }
        }
        plain.write(bytes, kept, source.to() - kept);
        return new Span(plain.toByteArray(), 0, plain.size());
    }

    /** What the words of one stretch add up to. */
    private final class Tally {
        int cells;
        int values;
        int highest;
        int low;
        int mostLow;
        int widths;

        @Nullable
        Span packed;

        void add(Span word, int count) {
            int highestInWord = 0;
            for (int i = word.from(), end; i < word.to() && count > 0; i = end) {
                end = count == 1 ? word.to() : word.afterCharacter(i);
                int value = alphabet.valueOf(word.bytes(), i, end);
                boolean letter = value < 0 && !Alphabet.isDigit(word.bytes()[i]);
                value = value >= 0 ? value : Alphabet.ANY.valueOf(word.bytes(), i, end);
                values += value > 0 && (!letter || count > 1 || cells >= Thresholds.SMALLEST_BOARD) ? 1 : 0;
                highestInWord = Math.max(highestInWord, value);
                low = value >= 0 && value <= Thresholds.SMALLEST_SIZE ? low + 1 : 0;
                mostLow = Math.max(mostLow, low);
            }
            cells += count;
            highest = Math.max(highest, highestInWord);
            widths |= count >= highestInWord && count <= Board.MAX_SIZE ? 1 << count : 0;
            packed = count == wholeBoard ? word : packed;
        }

        /** The blanks of a Markdown table or of a frame around every cell. */
        void addEmptyFields(Span between) {
            for (int bar = between.indexOf('|', between.from()), next; bar < between.to(); bar = next) {
                next = between.indexOf('|', bar + 1);
                cells += next < between.to()
                                && next > bar + 1
                                && !between.slice(bar, next).contains('\n')
                        ? 1
                        : 0;
            }
        }

        int widthBit(int width) {
            return width <= Board.MAX_SIZE && width >= highest - (width < cells ? Board.MAX_SIZE : 0) ? 1 << width : 0;
        }
    }
}
