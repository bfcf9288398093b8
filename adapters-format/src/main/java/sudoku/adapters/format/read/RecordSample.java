package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** The head of an input, read as records with one delimiter, to see how well that fits. */
final class RecordSample {
    final Delimiter delimiter;
    final List<Line> records;

    /** The fields of each record; none for a comment. */
    final List<List<Draft>> fields = new ArrayList<>();

    /** The records that hold a board, whole or damaged. */
    private final List<Line> withBoards = new ArrayList<>();

    private long wholeCells;
    private long damagedCells;

    private RecordSample(Delimiter delimiter, List<Line> lines, CheckOptions options) {
        this.delimiter = delimiter;
        this.records = delimiter.takeRecords(new ArrayList<>(lines), true);
        Prose prose = Prose.before(options);
        for (Line record : records) {
            fields.add(delimiter.drafts(record, prose));
        }
        List<Integer> sizes = possibleSizes(options.sizes());
        for (int i = 0; i < records.size(); i++) {
            long before = cells();
            fields.get(i).forEach(field -> count(field, sizes));
            if (cells() > before) {
                withBoards.add(records.get(i));
            }
        }
    }

    /** The reading that finds the most boards. A table's delimiter wins a tie if most records have it. */
    static RecordSample best(List<Line> lines, CheckOptions options) {
        RecordSample best = new RecordSample(Delimiter.LOOSE, lines, options);
        if (best.withBoards.size() == lines.size()
                && lines.stream().allMatch(line -> line.text().chars().noneMatch(Tokens::isSeparator))) {
            return best; // nothing to cut at
        }
        for (Delimiter delimiter : Delimiter.values()) {
            boolean occurs =
                    lines.stream().anyMatch(line -> beforeComment(line.text()).indexOf(delimiter.character) >= 0);
            if (delimiter == Delimiter.NONE || (delimiter.isTable() && occurs)) {
                RecordSample other = new RecordSample(delimiter, lines, options);
                best = other.beats(best) ? other : best;
            }
        }
        return best;
    }

    private static String beforeComment(String text) {
        return text.contains(" # ") ? text.substring(0, text.indexOf(" # ")) : text;
    }

    /** How many cells its boards have. */
    long cells() {
        return wholeCells + damagedCells;
    }

    Set<Long> linesWithBoards() {
        return withBoards.stream()
                .flatMap(record ->
                        LongStream.range(0, record.text().lines().count()).mapToObj(offset -> record.number() + offset))
                .collect(Collectors.toSet());
    }

    private boolean beats(RecordSample other) {
        if (wholeCells != other.wholeCells) {
            return wholeCells > other.wholeCells;
        }
        if (wholeCells == 0 && (withBoards.size() != other.withBoards.size() || !delimiter.isTable())) {
            return withBoards.size() > other.withBoards.size();
        }
        long cut = records.stream()
                .filter(record -> !record.isComment())
                .filter(record -> delimiter.fields(record.text()).size() > 1)
                .count();
        return delimiter.isTable() && !other.delimiter.isTable() && 2 * cut >= withBoards.size();
    }

    private void count(Draft field, List<Integer> sizes) {
        int cells = field.cells();
        int size = Sizes.nearest(Math.sqrt(cells), sizes);
        if (cells == size * size && !field.isRounded() && !isSeveralFields(field)) {
            wholeCells += cells;
        } else if (field.isRounded()) {
            damagedCells += 81;
        } else if (field.rows().size() == 1 && (cells > Tokens.WIDEST_ROW || isNear16(cells, sizes))) {
            damagedCells += cells;
        }
    }

    /** A whole record may happen to be as long as a larger board. */
    private static boolean isSeveralFields(Draft field) {
        long separators = field.tokens().stream()
                .filter(token -> token.length() == 1 && Tokens.isSeparator(token.charAt(0)))
                .count();
        return separators > 1;
    }

    private static boolean isNear16(int cells, List<Integer> sizes) {
        return sizes.contains(4) && Math.abs(cells - 16) <= 2;
    }

    /** Lines of about 16 cells are rows of a 16×16 board, not 4×4 boards, if high values are common in them all. */
    private List<Integer> possibleSizes(List<Integer> sizes) {
        List<String> tokens = new ArrayList<>();
        for (List<Draft> record : fields) {
            List<Draft> near = record.stream()
                    .filter(field -> isNear16(field.cells(), sizes))
                    .toList();
            if (near.size() == 1) { // two are a pair, or a board and its id
                tokens.addAll(near.get(0).tokens());
            }
        }
        return sizes.size() > 1 && Sizes.hasHighValues(tokens) ? sizes.subList(1, sizes.size()) : sizes;
    }
}
