package sudoku.boardtext.internal.cells;

import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Stretches.Stretch;
import sudoku.boardtext.internal.text.Markup;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;

/** Finds a board among words. It serves links, logs, the check on skipped lines, and grading. For one thread. */
final class BoardSearch {
    /** Capitals alone may be cells, and so may an x. An equation reads as words. */
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{Ll}&&[^x]]|\\p{Lo}|\\d ?= ?\\d");

    private final Notation notation;
    private final RowCutter cutter;

    /** Reads text that is nothing but cells. */
    private final Function<Span, @Nullable Scan> asCells;

    BoardSearch(Notation notation, RowCutter cutter, Function<Span, @Nullable Scan> asCells) {
        this.notation = notation;
        this.cutter = cutter;
        this.asCells = asCells;
    }

    /** The only board of a text or, in free text, the last. Null if no stretch has a board's worth of cells. */
    @Nullable
    Scan find(Span text, boolean attempt) {
        Stretches stretches = new Stretches(text, notation);
        Stretch chosen = null;
        Stretch last = null;
        for (Stretch stretch = stretches.next(); stretch != null; stretch = stretches.next()) {
            boolean counts = stretch.values() > 0 ? isBoardsWorth(stretch) : !attempt && isEmptyGrid(stretch, chosen);
            last = counts ? null : stretch;
            if (!counts) {
                continue;
            }
            if (chosen != null && !notation.freeText()) {
                String cause =
                        Wording.quote(text) + " holds several boards; 'sudoku grade' finds the answer in a reply";
                return new Scan.Damaged(chosen.cells() + stretch.cells(), cause);
            }
            // A prompt may show a solved example after its puzzle.
            boolean example = !attempt && chosen != null && chosen.hasBlank() && !stretch.hasBlank();
            chosen = example ? chosen : stretch;
        }
        if (attempt && notation.freeText() && last != null && isMoreThanARow(last) && endsInCells(text)) {
            chosen = last; // a board that was cut off early
        }
        return chosen == null ? null : read(chosen);
    }

    /** A puzzle with no givens. In another mark than the blanks of a puzzle before it, it is a form for the answer. */
    private boolean isEmptyGrid(Stretch stretch, @Nullable Stretch before) {
        Span text = stretch.text().trim();
        boolean inRows = text.count('\n') >= Thresholds.SMALLEST_SIZE - 1 && 2 * stretch.cells() >= notation.cells();
        double side = Math.sqrt(stretch.longestWord().length());
        boolean inLine = notation.freeText() && side >= notation.size() && side % 1 == 0;
        int first = Separators.nextWord(text, text.from());
        return (inRows || inLine)
                && first < text.to()
                && (before == null || !before.hasBlank() || before.text().contains((char) text.bytes()[first]));
    }

    private boolean isMoreThanARow(Stretch stretch) {
        return stretch.values() > 0 && stretch.cells() > notation.size();
    }

    /** Whether the lines after the last one with words hold more than a row. */
    private boolean endsInCells(Span reply) {
        String[] lines = Markup.withoutCommands(reply).toString().split("\n", -1);
        int first = lines.length;
        while (first > 0 && !WORD.matcher(lines[first - 1]).find()) {
            first--;
        }
        String end = String.join("\n", Arrays.asList(lines).subList(first, lines.length));
        String withoutFullStop = end.endsWith(".") ? end.substring(0, end.length() - 1) : end;
        Stretch cells = new Stretches(Span.of(withoutFullStop), notation).next();
        return cells != null && isMoreThanARow(cells);
    }

    private boolean isBoardsWorth(Stretch stretch) {
        if (notation.freeText()) {
            return 2 * stretch.cells() >= notation.cells();
        }
        int size = notation.size();
        return stretch.cells()
                        >= (size > Thresholds.SMALLEST_SIZE
                                ? Math.min(Thresholds.CELLS_AMONG_WORDS, size * size)
                                : Thresholds.CELLS_AMONG_WORDS)
                || stretch.lowCells() >= Thresholds.SMALLEST_BOARD
                || (stretch.longestWord().length() >= Thresholds.FEWEST_CELLS && isBoard(stretch.longestWord()));
    }

    private boolean isBoard(Span word) {
        Scan scan = Thresholds.isJustANumber(word, notation.size()) ? null : asCells.apply(word);
        return scan != null && scan.isBoard();
    }

    private Scan read(Stretch stretch) {
        Span text = withoutStrayNumbers(stretch);
        Scan scan = asCells.apply(text);
        // A full stop is no blank where it is one cell too many, or where no other blank is a dot.
        boolean onlyDots = text.indexOf('.', text.from()) >= text.to() - "...".length();
        if (notation.freeText() && text.endsWith('.') && (onlyDots || !(scan instanceof Scan.Cells))) {
            scan = asCells.apply(text.slice(text.from(), text.to() - 1));
        }
        if (scan instanceof Scan.Cells && hasStrayMark(text)) {
            scan = new Scan.Damaged(stretch.cells(), "a mark that is no cell stands among the cells");
        }
        Span word = stretch.longestWord();
        boolean besideANumber = word.length() == notation.cells()
                && word.length() < text.length()
                && stretch.cells() - word.length() < Thresholds.FEWEST_CELLS;
        if (besideANumber && !(scan instanceof Scan.Cells)) {
            scan = asCells.apply(word);
        }
        if (scan instanceof Scan.Damaged damaged) {
            return new Scan.Damaged(damaged.cells(), damaged.cause());
        }
        return scan != null
                ? scan
                : new Scan.Damaged(
                        stretch.cells(),
                        Wording.quote(text).replace(Stretches.STRAY, ' ') + " has cells, but is no whole board");
    }

    private static boolean hasStrayMark(Span text) {
        int stray = text.indexOf(Stretches.STRAY, Separators.nextWord(text, text.from()));
        return Separators.hasWord(text.slice(stray, text.to()));
    }

    /** Without what belongs to the words before or after it, as in "Step 3:", "b =" and "1. Each row". */
    private Span withoutStrayNumbers(Stretch stretch) {
        Span text = stretch.text();
        Span first = text.slice(text.from(), text.indexOf('\n', text.from()));
        int lastStart = text.to();
        while (lastStart > first.to() && text.bytes()[lastStart - 1] != '\n') {
            lastStart--;
        }
        Span last = text.slice(lastStart, text.to());
        boolean severalLines = first.to() < text.to();
        Span label = first.slice(first.from(), first.indexOf(':', first.from()));

        Span variable = first.slice(first.from(), first.indexOf(Stretches.STRAY, first.from()));
        int from = text.from();
        if (stretch.followsWords()
                && severalLines
                && (isStray(first) || first.trim().endsWith(':'))) {
            from = first.to();
        } else if (stretch.followsWords() && label.to() < first.to() && cutter.cut(label) < Thresholds.SMALLEST_SIZE) {
            from = label.to() + 1;
        } else if (variable.to() < first.to() && variable.trim().toString().matches("[a-zA-Z]")) {
            from = variable.to() + 1;
        }
        int to = stretch.precedesWords() && severalLines && isStray(last) ? last.from() : text.to();
        return text.slice(from, Math.max(from, to)).trim();
    }

    private boolean isStray(Span partOfLine) {
        return cutter.cut(partOfLine) < notation.size() && !partOfLine.contains('[') && !partOfLine.contains(']');
    }
}
