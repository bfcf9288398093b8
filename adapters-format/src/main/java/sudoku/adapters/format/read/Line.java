package sudoku.adapters.format.read;

/**
 * A line without its line end, or the lines of one record if a quoted field spans them.
 *
 * @param number where it starts, from 1
 */
record Line(long number, String text) {
    boolean isComment() {
        String start = text.stripLeading();
        return (start.startsWith("#") || start.startsWith("//"))
                && Literals.withoutComment(text.lines().findFirst().orElse("")).isBlank();
    }
}
