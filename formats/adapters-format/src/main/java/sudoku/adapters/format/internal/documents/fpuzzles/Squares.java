package sudoku.adapters.format.internal.documents.fpuzzles;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import sudoku.adapters.format.internal.documents.ClueKinds;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.Mark;
import sudoku.adapters.format.internal.documents.Regions;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Values;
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
                all.add(isPlain ? Square.PLAIN : Mapping.as(Square.class, cell, Values.place(all.size(), size)));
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

    private Cell cellAt(int position) {
        return new Cell(position / size + 1, position % size + 1);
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

    /** Rows, columns and regions. A cell states its region only where that is not its usual box. */
    Rules rules() {
        if (all.stream().allMatch(square -> square.region() == null)) {
            return Rules.boxes(BoxShape.squarestFor(size));
        }
        List<Integer> labels = new ArrayList<>(Regions.usual(size).labels());
        for (int position = 0; position < labels.size(); position++) {
            JsonNode region = all.get(position).region();
            if (region != null) {
                String place = Values.place(position, size) + ": 'region'";
                labels.set(position, region.isNull() ? Regions.NO_REGION : Mapping.as(Integer.class, region, place));
            }
        }
        Regions regions = new Regions(size, labels);
        List<List<Cell>> groups = regions.groups();
        groups.forEach(this::requireWhole);
        return groups.size() == size ? regions.units() : regions.units().with(LOOSE_REGION, groups);
    }

    private void requireWhole(List<Cell> region) {
        if (region.size() != size) {
            Cell first = region.get(0);
            throw new UnreadablePuzzleException("the region of R%sC%s has %s cells, not %s, so this is no single Sudoku"
                    .formatted(first.row(), first.column(), region.size(), size));
        }
    }
}
