package sudoku.boardtext.internal.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.text.Markup;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;
import sudoku.domain.Board;

/** Walks through the stretches of cells in a text, in linear time. Marks do not end a stretch; a word does. */
final class Stretches {
    private static final int WORD = -1;

    /** Stands for a mark that is too rare in its text to be what parts the cells or rows. It is white space. */
    static final char STRAY = '\13';

    /**
     * One stretch.
     *
     * @param text with a space or {@link #STRAY} for each mark that is no separator
     * @param values how many of its cells are filled
     * @param lowCells the most cells on end that a 4×4 board could hold
     */
    record Stretch(
            Span text,
            boolean followsWords,
            boolean precedesWords,
            int cells,
            int values,
            int lowCells,
            Span longestWord) {
        boolean hasBlank() {
            return values < cells;
        }
    }

    private final Alphabet alphabet;
    private final boolean freeText;
    private final int mostCells;
    private final Span text;
    private int at;

    Stretches(Span source, Notation notation) {
        alphabet = notation.alphabet();
        freeText = notation.freeText();
        // Far past the largest board, only a search for the last stretch needs to know where this one ends.
        mostCells = freeText ? Integer.MAX_VALUE : 4 * Board.MAX_SIZE * Board.MAX_SIZE;
        Span plain = Markup.withoutMarkup(source);
        text = withoutMarks(freeText ? RowNotes.remove(plain, alphabet) : plain);
    }

    /** The next stretch that has a cell, or null. */
    @Nullable
    Stretch next() {
        Tally tally = new Tally();
        int from = at;
        while (tally.cells <= mostCells) {
            int start = Separators.nextWord(text, at);
            tally.addEmptyFields(text.slice(at, start));
            at = Separators.endOfWord(text, start);
            int cells = start == at ? WORD : cellsIn(text.slice(start, at), tally.longestWord.length());
            if (cells != WORD) {
                tally.add(text.slice(start, at), cells);
            } else if (tally.cells > 0 || start == at) {
                return tally.cells > 0 ? tally.stretch(from, start) : null;
            } else {
                from = at;
            }
        }
        return tally.stretch(from, at);
    }

    private int cellsIn(Span word, int rowLength) {
        // A lone character may label a row, or be a wrong cell or one of a larger board.
        if (word.afterCharacter(word.from()) == word.to()
                || Words.isOneCell(word, alphabet)
                || Measurements.isFraction(word, alphabet)) {
            return 1;
        }
        int cells = Words.cellsInRun(word, alphabet);
        if (cells == word.characters()) {
            boolean stroke = word.count('-') + word.count('*') == cells && cells != rowLength;
            return stroke ? 0 : cells;
        }
        // A name may be glued to a board, or one of its cells be wrong.
        return cells >= Thresholds.FEWEST_CELLS && longestRun(word) >= Thresholds.FEWEST_CELLS / 2 ? cells : WORD;
    }

    private int longestRun(Span word) {
        int longest = 0;
        for (int i = word.from(), run = 0; i < word.to(); i++) {
            byte c = word.bytes()[i];
            run = alphabet.valueOf(c) >= 0 || (c < 'a' && Alphabet.ANY.valueOf(c) > 0) ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    private Span withoutMarks(Span source) {
        ByteArrayOutputStream plain = new ByteArrayOutputStream(source.length());
        byte[] bytes = source.bytes();
        int[] uses = new int[256];
        for (byte c : bytes) {
            uses[c & 0xff]++;
        }
        int kept = 0;
        for (int i = 0, end; i < source.to(); i = end) {
            end = source.afterCharacter(i);
            byte c = bytes[i];
            boolean exponent = c == '+' && i > 1 && (bytes[i - 1] | ' ') == 'e' && Alphabet.isDigit(bytes[i - 2]);
            if (Character.isLetterOrDigit(c)
                    || Separators.isSeparator(c)
                    || exponent
                    || alphabet.valueOf(bytes, i, end) >= 0
                    || (!freeText && Separators.isWholeField(source, i, end))) {
                continue;
            }
            // Not every script puts a space between a word and a board. Between two cells, a letter is a wrong cell.
            boolean letter =
                    c < 0 && Character.isLetter(source.slice(i, end).toString().codePointAt(0));
            if (!letter
                    || i == 0
                    || end == source.to()
                    || alphabet.valueOf(bytes[i - 1]) < 0
                    || alphabet.valueOf(bytes[end]) < 0) {
                plain.write(bytes, kept, i - kept);
                boolean stray = !freeText && uses[bytes[end - 1] & 0xff] < alphabet.size() - 1;
                plain.writeBytes((letter ? " word " : stray ? String.valueOf(STRAY) : " ").getBytes(UTF_8));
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
        int low;
        int mostLow;
        Span longestWord = Span.EMPTY;

        void add(Span word, int count) {
            for (int i = word.from(), end; i < word.to() && count > 0; i = end) {
                end = count == 1 ? word.to() : word.afterCharacter(i);
                int own = alphabet.valueOf(word.bytes(), i, end);
                int value = own >= 0 ? own : Alphabet.ANY.valueOf(word.bytes(), i, end);
                boolean label = own < 0 && value > 9 && count == 1 && cells < Thresholds.SMALLEST_BOARD;
                values += value > 0 && !label ? 1 : 0;
                low = value >= 0 && value <= Thresholds.SMALLEST_SIZE ? low + 1 : 0;
                mostLow = Math.max(mostLow, low);
            }
            cells += count;
            longestWord = count > 1 && word.length() > longestWord.length() ? word : longestWord;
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

        Stretch stretch(int from, int to) {
            return new Stretch(text.slice(from, to), from > 0, to < text.to(), cells, values, mostLow, longestWord);
        }
    }
}
