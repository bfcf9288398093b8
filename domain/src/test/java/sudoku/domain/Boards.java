package sudoku.domain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Boards for tests. */
final class Boards {
    private Boards() {}

    /** From one line, in which spaces mean nothing. */
    static Board parse(String text) {
        return Board.parse(text.replace(" ", ""));
    }

    static Board of(int size, IntUnaryOperator valueAt) {
        int[][] rows = new int[size][size];
        for (int position = 0; position < size * size; position++) {
            rows[position / size][position % size] = valueAt.applyAsInt(position);
        }
        return Board.of(rows);
    }

    static Board with(Board board, int position, int value) {
        return of(board.size(), at -> at == position ? value : board.valueAt(at));
    }

    static List<Integer> shuffled(int count, Random random) {
        List<Integer> numbers =
                new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(numbers, random);
        return numbers;
    }

    static Board relabelled(Board board, List<Integer> labels) {
        return of(board.size(), at -> board.valueAt(at) == 0 ? 0 : labels.get(board.valueAt(at) - 1) + 1);
    }

    static Board solved(BoxShape box, Random random) {
        int size = box.size();
        List<Integer> rowsInBand = shuffled(box.rows(), random);
        List<Integer> columnsInStack = shuffled(box.columns(), random);
        Board pattern = of(size, at -> {
            int row = at / size;
            int column = at % size / box.columns() * box.columns() + columnsInStack.get(at % box.columns());
            return (rowsInBand.get(row % box.rows()) * box.columns() + row / box.rows() + column) % size + 1;
        });
        return relabelled(pattern, shuffled(size, random));
    }

    /** A solved board with any share of blanks and up to three random cells, so that every status is common. */
    static Board random(BoxShape box, Random random) {
        Board solved = solved(box, random);
        double blanks = random.nextBoolean() ? 0 : random.nextDouble();
        Board board = of(box.size(), at -> random.nextDouble() < blanks ? 0 : solved.valueAt(at));
        for (int changes = random.nextInt(4); changes > 0; changes--) {
            board = with(board, random.nextInt(box.size() * box.size()), random.nextInt(box.size()) + 1);
        }
        return board;
    }
}
