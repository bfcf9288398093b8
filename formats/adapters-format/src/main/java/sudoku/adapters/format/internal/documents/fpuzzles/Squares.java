package sudoku.adapters.format.internal.documents.fpuzzles;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sudoku.adapters.format.internal.documents.ClueKinds;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.Mark;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.domain.Board;
import sudoku.domain.BoxShape;
import sudoku.domain.Cell;
import sudoku.domain.Rules;

/**
 * A document's grid: its values, its regions and its pencil marks.
 *
 * @param all in reading order
 */
record Squares(int size, List<Square> all) {
    /** The kind of a region's unit where some cells are in none, so that the regions cannot be the boxes. */
    private static final String LOOSE_REGION = "region";

    static Squares of(int size, JsonNode rows) {
        if (size < 1 || size > Board.MAX_SIZE) {
            throw new UnreadablePuzzleException("'size' is " + size + "; a board has 1 to " + Board.MAX_SIZE + " rows");
        }
        requireList("'grid'", rows, size, "rows");
        List<Square> all = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            requireList("row " + (row + 1) + " of 'grid'", rows.get(row), size, "cells");
            for (int column = 0; column < size; column++) {
                JsonNode cell = rows.get(row).get(column);
                boolean isPlain = cell.isObject() && cell.isEmpty();
                all.add(isPlain ? Square.PLAIN : Mapping.as(Square.class, cell, place(new Cell(row + 1, column + 1))));
            }
        }
        return new Squares(size, all);
    }

    private static void requireList(String place, JsonNode list, int size, String members) {
        if (!list.isArray() || list.size() != size) {
            String found = list.isArray() ? " has " + list.size() + " " : " is no list of ";
            throw new UnreadablePuzzleException(place + found + members + ", but 'size' is " + size);
        }
    }

    private static String place(Cell cell) {
        return "the grid's cell R" + cell.row() + "C" + cell.column();
    }

    private Cell cellAt(int position) {
        return new Cell(position / size + 1, position % size + 1);
    }

    /** The values of some of the squares. */
    Board values(Predicate<Square> wanted) {
        byte[] values = new byte[all.size()];
        for (int position = 0; position < values.length; position++) {
            Integer value = all.get(position).value();
            if (value != null && (value < Board.BLANK || value > size)) {
                throw new UnreadablePuzzleException(
                        place(cellAt(position)) + ": " + value + " is not from 1 to " + size);
            }
            values[position] = value != null && wanted.test(all.get(position)) ? value.byteValue() : Board.BLANK;
        }
        return Board.of(size, values, 0);
    }

    /** The setter's pencil marks, each with its cell's place in reading order. Those on a given are leftovers. */
    List<Mark.Listed> pencilMarks() {
        List<Mark.Listed> marks = new ArrayList<>();
        for (int position = 0; position < all.size(); position++) {
            List<Integer> digits = all.get(position).givenPencilMarks();
            if (digits != null && !digits.isEmpty() && !all.get(position).given()) {
                Mark mark = new Mark(cellAt(position), null, null, null, null, null, digits);
                marks.add(new Mark.Listed(ClueKinds.PENCIL_MARKS, position + 1, mark));
            }
        }
        return marks;
    }

    /** Rows, columns and regions. */
    Rules rules() {
        BoxShape box = BoxShape.squarestFor(size);
        if (all.stream().allMatch(square -> square.region() == null)) {
            return BoxShape.usualFor(size).isPresent() ? Rules.classic(size) : Rules.boxes(box);
        }
        List<Integer> labels = IntStream.range(0, all.size())
                .mapToObj(position -> regionAt(position, box))
                .toList();
        Map<Integer, List<Cell>> regions = new LinkedHashMap<>();
        for (int position = 0; position < labels.size(); position++) {
            if (labels.get(position) >= 0) {
                regions.computeIfAbsent(labels.get(position), label -> new ArrayList<>())
                        .add(cellAt(position));
            }
        }
        regions.values().forEach(this::requireWhole);
        return regions.size() == size
                ? Rules.jigsaw(labels)
                : Rules.latinSquare(size).with(LOOSE_REGION, List.copyOf(regions.values()));
    }

    private int regionAt(int position, BoxShape box) {
        JsonNode region = all.get(position).region();
        if (region == null) {
            return position / size / box.rows() * box.rows() + position % size / box.columns();
        }
        return region.isNull() ? -1 : Mapping.as(Integer.class, region, place(cellAt(position)) + ": 'region'");
    }

    private void requireWhole(List<Cell> region) {
        if (region.size() != size) {
            throw new UnreadablePuzzleException("the region of %s has %s cells, not %s, so this is no single Sudoku"
                    .formatted(place(region.get(0)), region.size(), size));
        }
    }
}
