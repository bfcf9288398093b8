package sudoku.boardtext.internal.dialect;

import java.util.List;

/**
 * How the lines of an input are cut into fields. Immutable.
 *
 * @param delimiter the character between fields, or {@link #WORDS}
 * @param names the header's names; empty if there is none
 * @param headerLine where the header stands, or 0
 * @param firstBoardLine where the first board stands; a lone number above it is a count
 * @param width how many fields most records have
 */
public record Table(char delimiter, List<FieldName> names, long headerLine, long firstBoardLine, int width) {
    /** No table: spaces and all delimiters part a board from the id or comment beside it. */
    public static final char WORDS = ' ';

    /** Stands for the name of a first field that numbers lines of separated cells. */
    public static final String INDEX = "index";

    public static final Table NONE = of(WORDS);

    /** Before anything but the delimiter is known. */
    public static Table of(char delimiter) {
        return new Table(delimiter, List.of(), 0, Long.MAX_VALUE, 0);
    }

    public Table under(List<FieldName> header, long line) {
        return new Table(delimiter, header, line, firstBoardLine, width);
    }

    public boolean hasDelimiter() {
        return delimiter != WORDS;
    }
}
