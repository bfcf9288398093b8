package sudoku.adapters.format.internal.write;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import sudoku.adapters.format.internal.documents.Mark;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.adapters.format.internal.input.Place;
import sudoku.application.Submission;
import sudoku.application.signs.Sign;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Rules;
import sudoku.domain.Unit;

/** Writes what a record was read as, with all that is needed to draw it. It judges nothing. */
public record ReadingWriter(JsonOut json) {
    /** A document's regions are no boxes if they leave out some cells. */
    private static final Set<String> REGIONS = Set.of(Unit.BOX, "region");

    public void write(Place place, Submission submission, Rules rules) {
        json.lines(List.of(submission.board()), board -> {
            Variant variant = place.variant();
            Board puzzle = submission.puzzle() == null && variant != null ? variant.givens() : submission.puzzle();
            json.field(Field.SIZE).writeNumber(board.size());
            json.board(Field.BOARD, board);
            if (puzzle != null) {
                json.board(Field.PUZZLE, puzzle);
            }
            json.texts(Field.SYMBOLS, place.symbols(board));
            json.board(Field.REGIONS, boxesOf(rules));
            json.field(Field.DIAGONAL)
                    .writeBoolean(rules.units().stream().map(Unit::kind).anyMatch(Unit.DIAGONAL::equals));
            if (variant != null) {
                json.object(Field.VARIANT, variant, same -> writeVariant(variant, rules));
            }
        });
    }

    /** Each cell's box or region, which counts from 1 to n as a value does. A cell that is in none has 0. */
    private static Board boxesOf(Rules rules) {
        int[][] boxes = new int[rules.size()][rules.size()];
        for (Unit unit : rules.units()) {
            if (REGIONS.contains(unit.kind())) {
                unit.cells().forEach(cell -> boxes[cell.row() - 1][cell.column() - 1] = unit.index());
            }
        }
        return Board.of(boxes);
    }

    private void writeVariant(Variant variant, Rules rules) throws IOException {
        json.text(Field.TITLE, variant.title());
        json.text(Field.AUTHOR, variant.author());
        json.text(Field.RULESET, variant.prose());
        json.field(Field.STORES_SOLUTION).writeBoolean(variant.solution() != null);
        json.objects(Field.RULES, VariantWords.kinds(rules).entrySet(), kind -> {
            json.text(Field.RULE, kind.getKey());
            json.text(Field.NAME, kind.getValue());
        });
        json.objects(Field.CLUES, variant.marks(), listed -> {
            json.text(Field.RULE, listed.rule());
            json.field(Field.INDEX).writeNumber(listed.index());
            writeCells(listed.mark(), variant.size());
            writeInscriptions(listed.mark());
        });
        json.texts(Field.UNCHECKED, variant.unchecked());
        json.texts(Field.SIGNS, variant.signs().stream().map(Sign::description).toList());
    }

    private void writeCells(Mark mark, int size) throws IOException {
        Cell cell = mark.cell();
        boolean isInside =
                cell != null && Math.min(cell.row(), cell.column()) >= 1 && Math.max(cell.row(), cell.column()) <= size;
        if (cell != null && !isInside) {
            json.object(Field.OUTSIDE, cell, json::place);
        }
        List<Cell> cells = cell != null && isInside && mark.cells() == null ? List.of(cell) : mark.cells();
        if (cells != null) {
            json.cells(Field.CELLS, cells);
        }
        if (mark.cloneCells() != null) {
            json.cells(Field.CLONE_CELLS, mark.cloneCells());
        }
        if (mark.lines() != null) {
            json.cellLists(Field.LINES, mark.lines());
        }
    }

    private void writeInscriptions(Mark mark) throws IOException {
        if (mark.direction() != null) {
            json.text(Field.DIRECTION, mark.direction());
        }
        if (mark.value() != null) {
            json.text(Field.VALUE, mark.value());
        }
        if (mark.values() != null) {
            int[] digits = mark.values().stream().mapToInt(Integer::intValue).toArray();
            json.field(Field.VALUES).writeArray(digits, 0, digits.length);
        }
    }
}
